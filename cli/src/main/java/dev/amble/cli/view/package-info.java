/** What the commands print. */
@NullMarked
package dev.amble.cli.view;

import org.jspecify.annotations.NullMarked;
