package dev.amble.common.markup;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.htmlunit.cssparser.parser.CssCharStream;
import org.htmlunit.cssparser.parser.javacc.CSS3ParserConstants;
import org.htmlunit.cssparser.parser.javacc.CSS3ParserTokenManager;
import org.htmlunit.cssparser.parser.javacc.Token;
import org.htmlunit.cssparser.parser.javacc.TokenMgrException;

/**
 * The addresses in CSS: {@code url()}, {@code @import} and {@code image-set()}. It works on tokens and not on a tree, so
 * that syntax which the parser does not know stays as it was written.
 */
@Internal
public final class CssReferences {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|[\r\n]");
    private static final Pattern AROUND_ADDRESS = Pattern.compile("(?is)^(url\\(\\s*+)?+[\"']?|[\"']?(\\s*+\\))?$");
    /** CSS Syntax, section 4.3.7. */
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:(\\p{XDigit}{1,6})\\s?|\\r?\\n|(.))");

    private CssReferences() {}

    /** Returns the CSS with each address replaced by what {@code change} makes of it. */
    public static String rewrite(String css, UnaryOperator<String> change) {
        var result = new StringBuilder();
        int copied = 0;
        for (Span span : addresses(css)) {
            String address = unescaped(AROUND_ADDRESS
                    .matcher(css.substring(span.start(), span.end()))
                    .replaceAll(""));
            String changed = address.isBlank() || address.startsWith("#") ? address : change.apply(address);
            if (changed.equals(address)) continue;
            result.append(css, copied, span.start())
                    .append("url(\"")
                    .append(escaped(changed))
                    .append("\")");
            copied = span.end();
        }
        return result.append(css, copied, css.length()).toString();
    }

    private record Span(int start, int end) {}

    private static List<Span> addresses(String css) {
        int[] lines = IntStream.concat(
                        IntStream.of(0), LINE_BREAK.matcher(css).results().mapToInt(MatchResult::end))
                .toArray();
        var tokens = new CSS3ParserTokenManager(new CssCharStream(new StringReader(css), 1, 1));
        List<Span> spans = new ArrayList<>();
        Deque<Boolean> inImageSet = new ArrayDeque<>();
        boolean afterImport = false;
        try {
            for (Token token = tokens.getNextToken();
                    token.kind != CSS3ParserConstants.EOF;
                    token = tokens.getNextToken()) {
                boolean text = token.kind == CSS3ParserConstants.STRING;
                if (token.kind == CSS3ParserConstants.URI
                        || (text && (afterImport || Boolean.TRUE.equals(inImageSet.peek())))) {
                    spans.add(new Span(
                            lines[token.beginLine - 1] + token.beginColumn - 1,
                            lines[token.endLine - 1] + token.endColumn));
                } else if (!text && token.image.endsWith("(")) {
                    inImageSet.push(token.image.toLowerCase(Locale.ROOT).endsWith("image-set("));
                } else if (!text && token.image.equals(")")) {
                    inImageSet.poll();
                }
                if (token.kind != CSS3ParserConstants.S) afterImport = token.kind == CSS3ParserConstants.IMPORT_SYM;
            }
            return spans;
        } catch (TokenMgrException unclosedComment) {
            return spans;
        }
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) == null) return Matcher.quoteReplacement(requireNonNullElse(escape.group(2), ""));
            int code = Integer.parseInt(escape.group(1), 16);
            return Matcher.quoteReplacement(Character.isValidCodePoint(code) ? Character.toString(code) : "\uFFFD");
        });
    }

    /** The angle bracket is escaped so that no address can end a {@code style} element. */
    private static String escaped(String address) {
        return address.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\a ")
                .replace("<", "\\3c ");
    }
}
