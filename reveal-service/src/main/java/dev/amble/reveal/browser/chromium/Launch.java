package dev.amble.reveal.browser.chromium;

/**
 * Chromium's launch options.
 *
 * @param program its path or name; blank to search for it
 * @param heapMegabytes the heap limit for one page's scripts
 */
public record Launch(String program, boolean sandbox, int heapMegabytes) {}
