package dev.amble.fetcher.wire;

import java.util.BitSet;
import java.util.List;

/**
 * Looks for several texts in one pass. Each is at least {@code stride + 2} long, so wherever it lies, one of the triples
 * of characters that are sampled at that stride lies in it; only a triple that some needle has is looked at closely.
 */
final class Needles {
    private final List<String> needles;
    private final int stride;
    private final BitSet triples = new BitSet();

    /** Each needs three characters or more. */
    Needles(String... needles) {
        this.needles = List.of(needles);
        stride = this.needles.stream().mapToInt(String::length).min().orElseThrow() - 2;
        for (String needle : needles) {
            for (int at = 0; at < stride; at++) triples.set(triple(needle, at));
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
        for (String needle : needles) {
            for (int at = 0; at < stride; at++) {
                if (needle.charAt(at) == sampled && text.startsWith(needle, sample - at)) return true;
            }
        }
        return false;
    }

    /** A hash, which is rarely wrong. */
    private static int triple(String text, int at) {
        return (text.charAt(at) << 10 ^ text.charAt(at + 1) << 5 ^ text.charAt(at + 2)) & 0xFFFF;
    }
}
