/** The service that answers one question: what does this body hold? */
@NullMarked
package dev.amble.reveal;

import org.jspecify.annotations.NullMarked;
