package dev.amble.frontier.web.dashboard;

import dev.amble.common.url.Escapes;
import java.net.IDN;
import java.util.List;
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

    /** Messages name the command that goes on, where the dashboard has a control. */
    private static final List<Rewording> WITHOUT_COMMANDS = List.of(
            new Rewording("; go on with: amble resume \\w+", ", so the run can be resumed."),
            new Rewording("then: amble resume \\w+( --cookies FILE)?", "then resume the run."),
            new Rewording(" `amble mend JOB.yaml` proposes new selectors", ""),
            new Rewording("`amble hosts reset [^`]+` opens it", "resetting it under Hosts opens it"),
            new Rewording(" with `amble hosts (block|slow)`", " by hand"),
            new Rewording("; `amble (runs|jobs)` lists them", ""),
            new Rewording("`amble retry \\w+` tries", "Retry tries"),
            new Rewording(", or: amble cancel (\\w+)", ", or cancel run $1"),
            new Rewording("is stored: `amble jobs add`", "is saved: choose Edit, then Save job"),
            new Rewording("`amble draft( URL)?`", "Records on the first page"),
            new Rewording("with --cookies", "in the editor, under “The site needs a sign-in”"),
            new Rewording("with --example", "as an example"),
            new Rewording("--max-time", "`maxTime`"),
            new Rewording("--max-bytes", "`maxBytes`"),
            new Rewording("(?<!\\S)`?--(depth|scope|type|render) (\\d+|host|all|auto|always)\\b`?", "`$1: $2`"),
            new Rewording("(?<!\\S)--(include|exclude|depth|since)\\b", "`$1`"));

    private record Rewording(Pattern command, String words) {
        Rewording(String command, String words) {
            this(Pattern.compile(command), words);
        }
    }

    private Prose() {}

    static String message(String html) {
        String text = address(html).replace("&#x60;", "`");
        for (Rewording each : WITHOUT_COMMANDS) {
            text = each.command().matcher(text).replaceAll(each.words());
        }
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
