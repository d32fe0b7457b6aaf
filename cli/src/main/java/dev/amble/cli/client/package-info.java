/** The frontier's HTTP API, as the command line uses it. Nothing here loads Spring. */
@NullMarked
package dev.amble.cli.client;

import org.jspecify.annotations.NullMarked;
