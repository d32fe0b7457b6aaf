package dev.amble.frontier.trap;

import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A page's parsed URL, which tells how each of the page's links is derived from it. */
public final class Address {
    private static final Pattern DIGITS = Pattern.compile("-?\\d++");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
    private static final Pattern PAGING = Pattern.compile(
            "(?i)(\\w*page(_?(no|num|number|index))?|paged|pg|pn|offset|start|limitstart|skip)=-?\\d*+");
    private static final Pattern PAGED_PATH = Pattern.compile("(?i)/(page|pg)[/_-]?\\d++(/|\\.\\w++)?$");
    private static final Pattern DATE = Pattern.compile("(?i)(?<![\\da-z])(19|2\\d)\\d\\d"
            + "(([-/._](\\d\\d?|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+){1,2}"
            + "|(0[1-9]|1[0-2])([0-3]\\d)?)(?![\\da-z])"
            + "|(?<=[?&/])(year|month|week|day|date)[=/]-?\\d++(?![-/._]\\d)");
    private static final Pattern TOKEN =
            Pattern.compile("(?i)(?=.*\\d)[0-9a-f-]{8,}+|0\\.\\d{6,}+|(?=(?:[a-z]*+\\d++[a-z]){2})[0-9a-z]{8,}+");
    private static final Pattern TOKEN_NAME =
            Pattern.compile("(?i)\\w*(sess|token|nonce|rand|cache)\\w*|sid|ts|_|visit");
    private static final int YEARS_FROM = 1900;

    private final String text;
    private final String origin;
    private final String path;
    private final String folder;
    private final List<String> segments;
    private final List<String> pairs;
    private final boolean dated;
    private final boolean paged;
    private final boolean hasToken;
    private final Set<String> neighbours;

    public Address(WebUrl url) {
        text = url.toString();
        origin = url.origin();
        path = url.path();
        folder = path.substring(0, path.lastIndexOf('/') + 1);
        segments = url.segments();
        pairs = pairs(url);
        dated = isDated(url);
        paged = path.length() > "/pg".length() && PAGED_PATH.matcher(path).find();
        hasToken =
                segments.stream().anyMatch(Address::isToken) || pairs.stream().anyMatch(Address::isTokenPair);
        neighbours = neighbours(text, origin.length());
    }

    public static boolean isDated(WebUrl url) {
        String target = url.toString().substring(url.origin().length());
        return target.length() > "/day=".length() && DATE.matcher(target).find();
    }

    /** How the link is generated from this URL. Empty for an ordinary link. */
    public Optional<Stride> strideTo(WebUrl link) {
        String to = link.toString();
        if (!to.startsWith(origin) || !to.startsWith("/", origin.length())) return Optional.empty();
        if (dated && isDated(link) && withoutNumbers(to).equals(withoutNumbers(text))) return Optional.of(Stride.DATE);
        if (hasToken && !withoutTokens(link).equals(to)) return Optional.of(Stride.TOKEN);
        String toPath = link.path();
        if (toPath.equals(path)) return Optional.of(onSamePath(link));
        if (paged && withoutNumbers(to).equals(withoutNumbers(text))) return Optional.of(Stride.PAGE);
        if (neighbours.contains(to)) return Optional.of(Stride.NUMBER);
        boolean deeper = toPath.startsWith(folder) && toPath.indexOf('/', folder.length()) >= 0;
        boolean longer = toPath.startsWith(path) && !Character.isDigit(toPath.charAt(path.length()));
        return deeper || longer ? Optional.of(Stride.GROWTH) : Optional.empty();
    }

    /** The link without the parts that depend on this page: a page number, or a changing id. */
    public String essence(WebUrl link) {
        String plain = withoutTokens(link);
        int query = plain.indexOf('?');
        return query < 0
                ? plain
                : plain.substring(0, query + 1)
                        + unpaged(List.of(plain.substring(query + 1).split("&")));
    }

    /** The link relative to this page's folder. */
    String fromFolder(WebUrl link) {
        String to = link.toString();
        return to.startsWith(origin + folder) ? to.substring(origin.length() + folder.length()) : to;
    }

    /** A calendar's page repeats its date in links such as "add an event". */
    String withoutOwnDate(String link) {
        Matcher date = DATE.matcher(text);
        return dated && date.find(origin.length()) ? link.replace(date.group(), "") : link;
    }

    /** Whether the link has the lower number, the year counting first. */
    boolean leadsBack(WebUrl link) {
        return Arrays.compare(numbers(link.toString()), numbers(text)) < 0;
    }

    /** A key that is equal for all pages of one calendar or list. */
    String family() {
        return withoutNumbers(origin + path);
    }

    private Stride onSamePath(WebUrl link) {
        List<String> theirs = pairs(link);
        if (unpaged(theirs).equals(unpaged(pairs))) return Stride.PAGE;
        if (withoutNumbers(link.toString()).equals(withoutNumbers(text))) return Stride.NUMBER;
        if (theirs.size() <= pairs.size()) return link.toString().startsWith(text) ? Stride.GROWTH : Stride.QUERY;
        // An added number is more likely the id of a post than a filter.
        return theirs.stream().anyMatch(this::isAddedNumber) ? Stride.GROWTH : Stride.FILTER;
    }

    private boolean isAddedNumber(String pair) {
        return !pairs.contains(pair)
                && !PAGING.matcher(pair).matches()
                && DIGITS.matcher(value(pair)).matches();
    }

    /**
     * Removes a token only where this URL has a different one in the same place, since post ids look like tokens too.
     */
    private String withoutTokens(WebUrl link) {
        if (!hasToken) return link.toString();
        List<String> theirs = new ArrayList<>(link.segments());
        for (int at = 0; at < Math.min(theirs.size(), segments.size()); at++) {
            String own = segments.get(at);
            if (!own.equals(theirs.get(at)) && isToken(own) && isToken(theirs.get(at))) theirs.set(at, "*");
        }
        String query = pairs(link).stream()
                .map(pair -> isChangedToken(pair) ? name(pair) : pair)
                .collect(Collectors.joining("&"));
        return link.origin() + "/" + String.join("/", theirs) + (link.query() == null ? "" : "?" + query);
    }

    private boolean isChangedToken(String pair) {
        return !pairs.contains(pair)
                && isTokenPair(pair)
                && pairs.stream().anyMatch(own -> name(own).equals(name(pair)) && isTokenPair(own));
    }

    private static boolean isTokenPair(String pair) {
        return isToken(value(pair)) || TOKEN_NAME.matcher(name(pair)).matches();
    }

    private static boolean isToken(String part) {
        return part.length() >= 8 && part.length() <= 128 && TOKEN.matcher(part).matches();
    }

    private static List<String> unpaged(List<String> pairs) {
        return pairs.stream()
                .filter(pair -> !PAGING.matcher(pair).matches())
                .sorted()
                .toList();
    }

    /** The addresses with the last number one higher and one lower. */
    private static Set<String> neighbours(String text, int pathStart) {
        int end = text.length();
        while (end > pathStart && !Character.isDigit(text.charAt(end - 1))) end--;
        int start = end;
        while (start > pathStart && end - start < 18 && Character.isDigit(text.charAt(start - 1))) start--;
        if (start == end) return Set.of();
        long number = Long.parseLong(text, start, end, 10);
        String before = text.substring(0, start);
        String after = text.substring(end);
        return Set.of(before + (number + 1) + after, before + (number - 1) + after);
    }

    private static long[] numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(found -> Long.valueOf(found.group()))
                .sorted(Comparator.comparing(number -> number < YEARS_FROM))
                .mapToLong(Long::longValue)
                .toArray();
    }

    private static String withoutNumbers(String text) {
        return DIGITS.matcher(DATE.matcher(text).replaceAll("0")).replaceAll("#");
    }

    private static List<String> pairs(WebUrl url) {
        String query = url.query();
        return query == null ? List.of() : List.of(query.split("&"));
    }

    private static String name(String pair) {
        return pair.substring(0, Math.max(0, pair.indexOf('=')));
    }

    private static String value(String pair) {
        return pair.substring(pair.indexOf('=') + 1);
    }
}
