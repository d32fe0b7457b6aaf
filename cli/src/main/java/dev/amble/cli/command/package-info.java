/** The client commands. Each turns its arguments into calls of the API, and the answers into words. */
@NullMarked
package dev.amble.cli.command;

import org.jspecify.annotations.NullMarked;
