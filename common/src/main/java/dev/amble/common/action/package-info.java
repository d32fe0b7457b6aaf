/** Recognises links that act, such as signing out or deleting. */
@NullMarked
package dev.amble.common.action;

import org.jspecify.annotations.NullMarked;
