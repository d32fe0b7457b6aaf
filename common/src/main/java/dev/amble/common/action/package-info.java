/** Tells links that act, such as signing out or deleting, from links that only lead to a page. */
@NullMarked
package dev.amble.common.action;

import org.jspecify.annotations.NullMarked;
