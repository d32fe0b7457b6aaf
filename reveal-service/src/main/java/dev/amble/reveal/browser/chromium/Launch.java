package dev.amble.reveal.browser.chromium;

/**
 * How Chromium is started.
 *
 * @param program its path or name; blank to look for it
 * @param heapMegabytes the most that the scripts of one page may hold
 */
public record Launch(String program, boolean sandbox, int heapMegabytes) {}
