package dev.amble.common.job.document;

import dev.amble.common.job.Seeds;
import dev.amble.common.url.WebUrl;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cleans and classifies one cell or line of a seed list. */
final class SeedCells {
    /** Matches even a malformed URL, so that it is never skipped as a heading. */
    private static final Pattern MEANT_AS_URL = Pattern.compile("(?i)[a-z]*+:?//.*|[a-z][\\w-]*+:\\S+"
            + "|[^\\s/]+\\.\\p{L}[\\p{L}\\d-]++\\.?([/:?#].*)?|(localhost|\\d+(\\.\\d+){3}|\\[[\\da-f:]+])([/:].*)?");

    private static final Pattern URL_HEADING = Pattern.compile(
            "(?i)((seed|start|site|page|web|사이트|홈페이지)[ _-]?)?(urls?|uris?|links?|address|주소|링크):?|seeds?|web ?sites?|homepage");
    private static final Pattern BULLET = Pattern.compile("([-*+>–—]|\\(?\\d{1,7}[.)]|[①-⑳])\\h++|[•·∙◦▪■●○▶►※]\\h*+");
    private static final Pattern MARKDOWN = Pattern.compile("\\[[^]]*+]\\((https?://\\S+)\\)");
    private static final Pattern REMARK = Pattern.compile("(^|\\h)(#|//\\h)");
    private static final Pattern RULE = Pattern.compile("[-=_*|:+,;\\h]*+");
    private static final String OPENERS = "\"'“„‘«<`";
    private static final String CLOSERS = "\"”“’»>`,;";

    private SeedCells() {}

    static boolean isUrl(String cell) {
        return cell.length() > WebUrl.LONGEST || MEANT_AS_URL.matcher(cell).matches();
    }

    static boolean hasScheme(String cell) {
        return cell.regionMatches(true, 0, "http://", 0, 7) || cell.regionMatches(true, 0, "https://", 0, 8);
    }

    /** The fast path: a whole URL with nothing round it, as nearly every line of a long list is. */
    static boolean isPlainUrl(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            char character = cell.charAt(at);
            if (character <= ' ' || character > '~' || CLOSERS.indexOf(character) >= 0) return false;
        }
        return hasScheme(cell);
    }

    static boolean isUrlHeading(String cell) {
        return URL_HEADING.matcher(cell).matches();
    }

    /** Empty for a comment, and for a separator line such as {@code -----}. */
    static String withoutRemark(String line) {
        String text = Seeds.visible(line);
        Matcher remark = REMARK.matcher(text);
        String said = remark.find() ? text.substring(0, remark.start()).strip() : text;
        return RULE.matcher(said).matches() ? "" : said;
    }

    /** Without remark, bullet, quotes and the separators of empty columns. */
    static String bare(String cell) {
        if (isPlainUrl(cell)) return cell;
        String text = withoutRemark(cell);
        Matcher bullet = BULLET.matcher(text);
        int start = bullet.lookingAt() ? bullet.end() : 0;
        boolean apostrophes = text.startsWith("'", start);
        int end = text.length();
        while (start < end && isOneOf(text.charAt(start), OPENERS)) start++;
        while (start < end && isOneOf(text.charAt(end - 1), apostrophes ? CLOSERS + "'" : CLOSERS)) end--;
        Matcher link = MARKDOWN.matcher(text).region(start, end);
        if (link.matches()) return link.group(1);
        return text.startsWith("//", start)
                ? text.substring(start + 2, Math.max(start + 2, end))
                : text.substring(start, end);
    }

    private static boolean isOneOf(char character, String marks) {
        return Character.isWhitespace(character) || marks.indexOf(character) >= 0;
    }
}
