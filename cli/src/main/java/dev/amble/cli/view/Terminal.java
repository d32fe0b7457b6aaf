package dev.amble.cli.view;

import dev.amble.common.text.Json;
import dev.amble.common.text.TerminalText;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;

/**
 * Prints results to standard output and all else to standard error, replacing control characters that came from a site.
 */
public final class Terminal {
    private static final String CLEAR_LINE = "\r\033[K";
    private static final String NO_WRAP = "\033[?7l";
    private static final String WRAP = "\033[?7h";

    private final PrintWriter out;
    private final PrintWriter err;
    private boolean barShown;

    public Terminal(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static Terminal of(CommandLine command) {
        return new Terminal(command.getOut(), command.getErr());
    }

    public static boolean showsOutput() {
        return isTerminal(1);
    }

    public static boolean canRedraw() {
        return isTerminal(2) && !"dumb".equals(System.getenv("TERM"));
    }

    public synchronized void print(String line) {
        clearBar();
        out.println(plain(line));
    }

    /** For CSV, whose cells may hold tabs and line ends. */
    public synchronized void printLines(String text) {
        out.println(TerminalText.keepingLines(text));
    }

    public synchronized void printJson(Object value) {
        clearBar();
        out.println(TerminalText.UNSAFE
                .matcher(Json.write(value))
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0))));
    }

    public synchronized void say(String line) {
        clearBar();
        err.println(plain(line));
    }

    /** Replaces the bar. The terminal itself cuts it to its width. */
    public synchronized void drawBar(String line) {
        err.print(CLEAR_LINE + NO_WRAP + plain(line) + WRAP);
        err.flush();
        barShown = true;
    }

    public synchronized void clearBar() {
        if (barShown) err.print(CLEAR_LINE);
        err.flush();
        barShown = false;
    }

    static String plain(String text) {
        return TerminalText.UNSAFE.matcher(text).replaceAll(" ");
    }

    /** Linux tells for each stream. Elsewhere Java only knows whether input and output both are terminals. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.matches("/dev/(pts/|tty|console).*");
        } catch (IOException notLinux) {
            return hasConsole();
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
