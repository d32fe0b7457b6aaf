/** Platform rules, which rewrite a thumbnail's URL into guesses at its original's. */
@NullMarked
package dev.amble.reveal.rules;

import org.jspecify.annotations.NullMarked;
