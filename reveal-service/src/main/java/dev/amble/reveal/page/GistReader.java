package dev.amble.reveal.page;

import dev.amble.common.Internal;
import dev.amble.common.message.Gist;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.MainText;
import dev.amble.reveal.html.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/**
 * Computes a page's content fingerprint ({@link Gist}) in one pass over its text.
 */
@Internal
public final class GistReader implements NodeFilter {
    private static final int MOST_PHRASES = 500;
    private static final int NO_NUMBER = -2;
    /** Latin letters and digits, with the marks inside a number; or a run of any other letters. */
    private static final Pattern WORD = Pattern.compile("[a-zA-Z0-9][a-zA-Z0-9:./,_-]*+|[\\p{L}&&[^a-zA-Z]]++");
    /** A year, a time, a date, a duration or a generated id. */
    private static final Pattern VOLATILE_NUMBER =
            Pattern.compile("(19|20)\\d\\d(\\D.*)?|.*\\d:\\d.*|\\d++[-/.]\\d++[-/.]\\d.*|0\\.\\d{3}.*|[\\w-]{8,}+\\W?");

    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");
    private static final Pattern BARE = Pattern.compile("\\d{1,6}");
    private static final Set<String> CALENDAR = Words.setOf("""
            january february march april may june july august september october november december
            jan feb mar apr jun jul aug sep sept oct nov dec am pm
            monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun
            월 화 수 목 금 토 일 월요일 화요일 수요일 목요일 금요일 토요일 일요일 오전 오후""");

    /** In an address with a year, the other numbers are taken for the page's own month and day. */
    private final Set<String> ownDate;

    private final MainText main;
    private final Set<Long> phrases = new LinkedHashSet<>();
    private long rest;
    private long figures;
    private long figuresBeforeBare;
    private int lastBare = NO_NUMBER;

    private GistReader(Html page) {
        main = new MainText(page);
        String address = page.url().toString().substring(page.url().origin().length());
        ownDate = YEAR.matcher(address).find()
                ? BARE.matcher(address)
                        .results()
                        .map(number -> number.group().replaceFirst("^0", ""))
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** Equal for pages whose main text differs only in numbers and dates. */
    public static long textHash(Html page) {
        return read(page).phrases().stream().mapToLong(Long::longValue).sum();
    }

    static Gist read(Html page) {
        var reader = new GistReader(page);
        NodeTraversor.filter(reader, page.document());
        if (reader.rest != 0) reader.phrases.add(reader.rest);
        return new Gist(List.copyOf(reader.phrases), reader.figures);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof Element element) {
            if (main.leavesOut(element)) return FilterResult.SKIP_ENTIRELY;
            if (element.nameIs("img")) add(hash(0, element.attr("src") + element.attr("data-src")));
        } else if (node instanceof TextNode text && !text.isBlank()) {
            read(text.getWholeText().strip(), text.parentNode() instanceof Element parent && parent.nameIs("a"));
        }
        return FilterResult.CONTINUE;
    }

    private void read(String text, boolean link) {
        if (BARE.matcher(text).matches()) {
            readBare(text, link);
            return;
        }
        lastBare = NO_NUMBER;
        long phrase = 0;
        for (Matcher words = WORD.matcher(text); words.find(); ) {
            String word = words.group().toLowerCase(Locale.ROOT);
            if (word.chars().noneMatch(Character::isDigit)) {
                if (!CALENDAR.contains(word.endsWith(",") ? word.substring(0, word.length() - 1) : word)) {
                    phrase = hash(phrase, word);
                }
            } else if (!isVolatile(word)) {
                figures = Gist.withFigure(figures, hash(0, word.replaceFirst("\\W$", "")));
            }
        }
        if (phrase != 0) add(phrase);
    }

    /** Numbers that stand alone and count up are a calendar's days or a row of page numbers. */
    private void readBare(String text, boolean link) {
        int number = Integer.parseInt(text);
        if (number == lastBare + 1) {
            figures = figuresBeforeBare;
        } else {
            figuresBeforeBare = figures;
            if (!link && !isVolatile(text)) figures = Gist.withFigure(figures, hash(0, text));
        }
        lastBare = number;
    }

    private boolean isVolatile(String number) {
        return VOLATILE_NUMBER.matcher(number).matches()
                || (!ownDate.isEmpty() && ownDate.contains(number.replaceAll("^0|\\D+$", "")));
    }

    private void add(long phrase) {
        if (phrases.size() < MOST_PHRASES) {
            phrases.add(phrase);
        } else if (!phrases.contains(phrase)) {
            rest += phrase;
        }
    }

    private static long hash(long before, String word) {
        long hash = (before + word.hashCode() + 1) * 0x9E3779B97F4A7C15L;
        return hash ^ (hash >>> 29);
    }
}
