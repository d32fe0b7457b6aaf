package dev.amble.common.action;

import java.util.BitSet;
import java.util.List;

/**
 * Rules out most texts in one pass and without allocating, since every link of every page is judged. It keeps a bit for
 * the first letters of each entry, so it may pass a text that holds none, and never fails one that does.
 */
final class WordFilter {
    private static final int BITS = 1 << 18;
    private static final int LETTERS = 5;

    private final BitSet starts = new BitSet(BITS);

    WordFilter(WordList... lists) {
        for (WordList list : lists) {
            for (List<String> entry : list.entries()) {
                String start = "";
                for (String word : entry) {
                    start += word;
                    starts.set(hash(start, 0, start.length()));
                }
            }
        }
    }

    boolean mayMatch(String text) {
        for (int start = Phrase.nextWord(text, 0); start < text.length(); ) {
            int end = Phrase.endOfWord(text, start);
            if (starts.get(hash(text, start, end))) return true;
            start = Phrase.nextWord(text, end);
        }
        return false;
    }

    private static int hash(String text, int start, int end) {
        int hash = 0;
        for (int at = start; at < Math.min(end, start + LETTERS); at++) {
            hash = 131 * hash + Character.toLowerCase(text.charAt(at));
        }
        return hash & (BITS - 1);
    }
}
