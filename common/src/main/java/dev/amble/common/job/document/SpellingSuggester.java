package dev.amble.common.job.document;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** Suggests the word that was probably meant, for "did you mean". */
final class SpellingSuggester {
    private static final int LONGEST = 60;

    private SpellingSuggester() {}

    static String nearest(String typed, Collection<String> words) {
        String plain = plain(typed.substring(0, Math.min(typed.length(), LONGEST)));
        return Collections.min(words, Comparator.comparingDouble(word -> remoteness(plain, plain(word))));
    }

    private static String plain(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    /** The share of their letters that the two do not have in common, in order. */
    private static double remoteness(String a, String b) {
        int[][] common = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i < a.length(); i++) {
            for (int j = 0; j < b.length(); j++) {
                common[i + 1][j + 1] =
                        a.charAt(i) == b.charAt(j) ? common[i][j] + 1 : Math.max(common[i][j + 1], common[i + 1][j]);
            }
        }
        return 1 - 2.0 * common[a.length()][b.length()] / Math.max(1, a.length() + b.length());
    }
}
