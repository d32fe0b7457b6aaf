/** What a person should hear of, and how it reaches them. */
@NullMarked
package dev.amble.frontier.alert;

import org.jspecify.annotations.NullMarked;
