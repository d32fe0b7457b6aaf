/** Finds a page's main text, and writes it as Markdown. */
@NullMarked
package dev.amble.frontier.markdown;

import org.jspecify.annotations.NullMarked;
