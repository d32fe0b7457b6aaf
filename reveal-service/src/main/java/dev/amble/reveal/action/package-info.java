/** Removes links that perform an action from findings, and stops the browser from clicking or requesting them. */
@NullMarked
package dev.amble.reveal.action;

import org.jspecify.annotations.NullMarked;
