package dev.amble.frontier.web.dashboard;

import dev.amble.common.url.Escapes;
import java.net.IDN;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Makes Amble's messages and sites' addresses readable in a page. Both take and give escaped HTML, for use as text. */
final class Prose {
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern ESCAPED_LETTERS = Pattern.compile("(?i)(?:%[89a-f][0-9a-f])++");
    private static final Pattern PUNYCODE = Pattern.compile("\\bxn--[a-z0-9-]+");
    private static final Pattern VISIBLE = Pattern.compile("[[\\p{L}\\p{M}\\p{N}\\p{P}]&&[^\\x00-\\x7F]]+");

    /** Scripts whose letters cannot pass for Latin ones in a host's name. */
    private static final Pattern UNMISTAKABLE =
            Pattern.compile("[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\d-]+");

    /** Messages name the command that goes on, where the dashboard has a button. */
    private static final Map<String, String> WITHOUT_COMMANDS = Map.of(
            "; go on with: amble resume \\w+", ", so the run can be resumed.",
            " `amble mend JOB.yaml` proposes new selectors", "",
            "`amble hosts reset [^`]+` opens it", "resetting it under Hosts opens it",
            " with `amble hosts (block|slow)`", " by hand",
            "; `amble (runs|jobs)` lists them", "",
            "`amble retry \\w+` tries", "Retry tries",
            ", or: amble cancel (\\w+)", ", or cancel run $1",
            "is stored: `amble jobs add`", "is saved: choose Edit, then Save job");

    private Prose() {}

    static String message(String html) {
        String text = address(html).replace("&#x60;", "`");
        for (var command : WITHOUT_COMMANDS.entrySet()) text = text.replaceAll(command.getKey(), command.getValue());
        return CODE.matcher(text).replaceAll("<code>$1</code>");
    }

    /** Only escapes of visible characters beyond ASCII are undone, so no markup and no hidden character can appear. */
    static String address(String html) {
        String path = replaced(html, ESCAPED_LETTERS, Escapes::decoded, VISIBLE);
        return replaced(path, PUNYCODE, IDN::toUnicode, UNMISTAKABLE);
    }

    private static String replaced(String text, Pattern coded, UnaryOperator<String> decoder, Pattern acceptable) {
        return coded.matcher(text).replaceAll(found -> {
            String decoded = decoder.apply(found.group());
            return acceptable.matcher(decoded).matches() ? decoded : found.group();
        });
    }
}
