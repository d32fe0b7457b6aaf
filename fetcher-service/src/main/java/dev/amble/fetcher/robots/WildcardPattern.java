package dev.amble.fetcher.robots;

/** One rule's pattern (RFC 9309, section 2.2.3), matched in linear time. */
final class WildcardPattern {
    private final String pattern;
    private final boolean anchored;
    private final int firstStar;
    private final int lastStar;

    /** For each character after a star: how much of its piece still matches if the next one fails (Knuth, Morris, Pratt). */
    private final int[] fallBack;

    WildcardPattern(String rule) {
        anchored = rule.endsWith("$");
        pattern = (anchored ? rule.substring(0, rule.length() - 1) : rule).replace("$", "%24");
        firstStar = pattern.indexOf('*');
        lastStar = pattern.lastIndexOf('*');
        fallBack = new int[firstStar < 0 ? 0 : pattern.length()];
        int piece = firstStar + 1;
        for (int at = piece; at < fallBack.length; at++) {
            if (pattern.charAt(at) == '*') {
                piece = at + 1;
            } else if (at > piece) {
                fallBack[at] = advance(piece, fallBack[at - 1], pattern.charAt(at));
            }
        }
    }

    boolean match(String target) {
        if (firstStar < 0) return anchored ? target.equals(pattern) : target.startsWith(pattern);
        if (!target.regionMatches(0, pattern, 0, firstStar)) return false;
        int at = firstStar;
        for (int piece = firstStar + 1; piece < pattern.length(); ) {
            int length = (piece > lastStar ? pattern.length() : pattern.indexOf('*', piece)) - piece;
            if (length > target.length() - at) return false;
            if (anchored && piece > lastStar) {
                return target.regionMatches(target.length() - length, pattern, piece, length);
            }
            // The first place where a piece fits leaves the most room for the rest.
            for (int matched = 0; matched < length; at++) {
                if (at == target.length()) return false;
                matched = advance(piece, matched, target.charAt(at));
            }
            piece += length + 1;
        }
        return true;
    }

    /** The most characters that {@link #match} searches. */
    int work(String target) {
        return firstStar >= 0 && target.regionMatches(0, pattern, 0, firstStar) ? target.length() : 0;
    }

    private int advance(int piece, int matchedBefore, char next) {
        int matched = matchedBefore;
        while (matched > 0 && pattern.charAt(piece + matched) != next) {
            matched = fallBack[piece + matched - 1];
        }
        return pattern.charAt(piece + matched) == next ? matched + 1 : 0;
    }
}
