/** Benchmarks. They are not part of {@code mvn verify}; docs/performance.md says how to run them. */
@NullMarked
package dev.amble.e2e.bench;

import org.jspecify.annotations.NullMarked;
