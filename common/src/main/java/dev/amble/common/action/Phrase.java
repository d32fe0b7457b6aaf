package dev.amble.common.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A label or a part of an address, as lower-case words. Digits and punctuation only separate them. */
record Phrase(List<String> words) {
    private static final int MOST_CHARACTERS = 5;

    static Phrase of(String text) {
        return new Phrase(split(text));
    }

    static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        for (int start = nextWord(text, 0); start < text.length(); ) {
            int end = endOfWord(text, start);
            words.add(text.substring(start, end).toLowerCase(Locale.ROOT));
            start = nextWord(text, end);
        }
        return words;
    }

    /** The first letter at or after {@code from}, or the text's length. */
    static int nextWord(String text, int from) {
        int at = from;
        while (at < text.length() && !isLetter(text.charAt(at))) at++;
        return at;
    }

    /** A word also ends before the capital of camelCase. In a script without spaces, each character is a word. */
    static int endOfWord(String text, int start) {
        if (standsAlone(text.charAt(start))) return start + 1;
        int at = start + 1;
        for (; at < text.length(); at++) {
            char next = text.charAt(at);
            boolean hump = Character.isUpperCase(next) && Character.isLowerCase(text.charAt(at - 1));
            if (hump || !isLetter(next) || standsAlone(next)) break;
        }
        return at;
    }

    private static boolean isLetter(char c) {
        if (c < 128) return (c | 32) >= 'a' && (c | 32) <= 'z';
        return Character.isAlphabetic(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    /** Kana, Chinese characters and Hangul. */
    private static boolean standsAlone(char c) {
        return c >= 0x3040 && c <= 0xD7AF;
    }

    String joined() {
        return join(0, words.size());
    }

    String join(int from, int until) {
        return until - from == 1 ? words.get(from) : String.join("", words.subList(from, until));
    }

    /** Whether it holds an entry of the list, whatever else it says. */
    boolean mentions(WordList list) {
        for (int from = 0; from < words.size(); from++) {
            if (endOfEntry(list, from) > from) return true;
        }
        return false;
    }

    /** Whether it holds an entry of the list, and otherwise only objects. */
    boolean saysOnly(WordList list) {
        for (int from = 0; from < words.size(); from++) {
            int end = endOfEntry(list, from);
            if (end > from && areObjects(0, from) && areObjects(end, words.size())) return true;
        }
        return false;
    }

    boolean startsWith(WordList list) {
        return endOfEntry(list, 0) > 0;
    }

    /** Whether only objects follow an entry of the list. */
    boolean endsWith(WordList list) {
        for (int from = 0; from < words.size(); from++) {
            int end = endOfEntry(list, from);
            if (end > from && areObjects(end, words.size())) return true;
        }
        return false;
    }

    /** Whether it is a command with one word that is not a known object, as in "Delete my album" and "앨범 삭제". */
    boolean isShortCommand() {
        for (int from = 0; from < words.size(); from++) {
            int end = Math.max(endOfEntry(WordList.COMMANDS, from), endOfEntry(WordList.SIGN_OUT, from));
            if (end == from) continue;
            if (areObjects(0, from) && isOneThing(end, words.size())) return true;
            if (areObjects(end, words.size()) && isOneThing(0, from)) return true;
        }
        return false;
    }

    /** One word, or a few characters of a script without spaces, after any known objects. */
    private boolean isOneThing(int from, int until) {
        for (int start = from; start < until; start++) {
            boolean characters = words.subList(start, until).stream().allMatch(word -> standsAlone(word.charAt(0)));
            if (until - start <= (characters ? MOST_CHARACTERS : 1) && areObjects(from, start)) return true;
        }
        return false;
    }

    private boolean areObjects(int from, int until) {
        for (int end = from + 1; end <= until; end++) {
            String start = join(from, end);
            if (!WordList.OBJECTS.hasStart(start)) break;
            if (WordList.OBJECTS.has(start) && areObjects(end, until)) return true;
        }
        return from == until;
    }

    /** The end of the longest entry that starts at {@code from}, or {@code from} if there is none. */
    private int endOfEntry(WordList list, int from) {
        int end = from;
        for (int until = from + 1; until <= words.size(); until++) {
            String start = join(from, until);
            if (!list.hasStart(start)) break;
            if (list.has(start)) end = until;
        }
        return end;
    }
}
