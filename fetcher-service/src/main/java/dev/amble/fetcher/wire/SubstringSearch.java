package dev.amble.fetcher.wire;

import java.util.BitSet;
import java.util.List;

/**
 * Searches for several substrings in one pass. Each is at least {@code stride + 2} long, so any occurrence contains one
 * of the character triples sampled at that stride. Only triples that occur in some pattern are compared in full.
 */
final class SubstringSearch {
    private final List<String> patterns;
    private final int stride;
    private final BitSet triples = new BitSet();

    /** Each needs three characters or more. */
    SubstringSearch(String... patterns) {
        this.patterns = List.of(patterns);
        stride = this.patterns.stream().mapToInt(String::length).min().orElseThrow() - 2;
        for (String pattern : patterns) {
            for (int at = 0; at < stride; at++) triples.set(triple(pattern, at));
        }
    }

    boolean anyIn(String text) {
        for (int at = 0; at + 2 < text.length(); at += stride) {
            if (triples.get(triple(text, at)) && anyOver(text, at)) return true;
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
    private static int triple(String text, int at) {
        return (text.charAt(at) << 10 ^ text.charAt(at + 1) << 5 ^ text.charAt(at + 2)) & 0xFFFF;
    }
}
