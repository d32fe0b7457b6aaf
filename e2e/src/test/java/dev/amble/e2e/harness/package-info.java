/** What whole-system tests stand on: an {@link dev.amble.e2e.harness.Installation} to command, and a {@link dev.amble.e2e.harness.Site} to crawl. */
@NullMarked
package dev.amble.e2e.harness;

import org.jspecify.annotations.NullMarked;
