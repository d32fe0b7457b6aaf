/** The goals of a render: to scroll a page, click its pictures, or take a snapshot after its scripts have run. */
@NullMarked
package dev.amble.reveal.browser.goal;

import org.jspecify.annotations.NullMarked;
