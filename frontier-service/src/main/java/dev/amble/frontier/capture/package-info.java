/** The tables that say where captures and packed bodies are. */
@NullMarked
package dev.amble.frontier.capture;

import org.jspecify.annotations.NullMarked;
