package dev.amble.fetcher.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/**
 * Searches for several substrings in one pass. Each is at least {@code stride + 2} long, so any occurrence contains one
 * of the character triples sampled at that stride. Only triples that occur in some pattern are compared in full.
 */
final class SubstringSearch {
    private final List<String> patterns;
    private final int stride;
    private final boolean[] triples = new boolean[1 << 16];

    /** Each needs three characters or more. */
    SubstringSearch(String... patterns) {
        this.patterns = List.of(patterns);
        stride = this.patterns.stream().mapToInt(String::length).min().orElseThrow() - 2;
        for (String pattern : patterns) {
            for (int at = 0; at < stride; at++) triples[triple(pattern.getBytes(ISO_8859_1), at)] = true;
        }
    }

    /** Each character of {@code text} stands for one byte. */
    boolean anyIn(String text) {
        byte[] bytes = text.getBytes(ISO_8859_1);
        for (int at = 0; at + 2 < bytes.length; at += stride) {
            if (triples[triple(bytes, at)] && anyOver(text, at)) return true;
        }
        return false;
    }

    private boolean anyOver(String text, int sample) {
        char sampled = text.charAt(sample);
        for (String pattern : patterns) {
            for (int at = 0; at < stride; at++) {
                if (pattern.charAt(at) == sampled && text.startsWith(pattern, sample - at)) return true;
            }
        }
        return false;
    }

    /** Hashes three characters. A collision only costs a comparison. */
    private static int triple(byte[] text, int at) {
        return (text[at] << 10 ^ text[at + 1] << 5 ^ text[at + 2]) & 0xFFFF;
    }
}
