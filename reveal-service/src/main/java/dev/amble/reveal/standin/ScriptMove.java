package dev.amble.reveal.standin;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A script that does nothing but send the reader to a fixed address as the page loads. */
final class ScriptMove {
    private static final int LONGEST_SCRIPT = 2000;

    private static final Pattern MOVE = Pattern.compile("""
            (?x) \\s*+ (?:<!--|//[^\\n]*+|javascript:)? \\s*+
            (?: (?:window\\.)? (?:onload\\s*+=|setTimeout\\s*+\\() \\s*+ (?:function\\s*+\\(\\)|\\(\\)\\s*+=>) \\s*+\\{?\\s*+ )?
            (?:(?:window|document|top|self|parent)\\.)*+ location (?: (?:\\.href)?\\s*+= | \\.(?:replace|assign)\\s*+\\( ) \\s*+
            (?<quote>['"]) (?<link>[^'"]++) \\k<quote>
            [\\s;,)}\\d]*+ (?://\\s*+)? (?:-->)? \\s*+""");

    private ScriptMove() {}

    static Optional<WebUrl> in(Html page) {
        return Stream.concat(
                        page.scripts().stream().map(Element::data),
                        Stream.of(page.document().body().attr("onload")))
                .filter(script -> script.length() <= LONGEST_SCRIPT)
                .map(MOVE::matcher)
                .filter(Matcher::matches)
                .flatMap(move -> page.resolve(move.group("link").replace("\\/", "/")).stream())
                .filter(target -> !target.equals(page.url()))
                .findFirst();
    }
}
