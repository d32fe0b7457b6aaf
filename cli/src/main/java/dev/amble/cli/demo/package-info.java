/** A small gallery on loopback, for a first try with no network. */
@NullMarked
package dev.amble.cli.demo;

import org.jspecify.annotations.NullMarked;
