/** Keeps links that act out of findings, and the browser from pressing or requesting them. */
@NullMarked
package dev.amble.reveal.action;

import org.jspecify.annotations.NullMarked;
