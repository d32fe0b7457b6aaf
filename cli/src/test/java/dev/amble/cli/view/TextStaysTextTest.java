package dev.amble.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TextStaysTextTest {
    private static final String UNRULY = "a\033[2J\u009b1m\007\r\n" + Character.toString(0x202e) + "b";

    private final StringWriter written = new StringWriter();
    private final Terminal terminal = new Terminal(new PrintWriter(written), new PrintWriter(written));

    @Test
    void controlCharactersBecomeSpaces() {
        terminal.print(UNRULY);
        terminal.say(UNRULY);

        assertThat(written.toString().lines()).containsExactly("a [2J 1m    b", "a [2J 1m    b");
    }

    @Test
    void jsonEscapesThemAndLosesNothing() {
        terminal.printJson(UNRULY);

        assertThat(written.toString().strip()).matches("[ -~]+");
        assertThat(Json.read(written.toString(), String.class)).isEqualTo(UNRULY);
    }

    @Test
    void aTableStaysAlignedWithHangulAndLineEnds() {
        var table = new Table("Title", "Price");
        table.row("공지", 5);
        table.row("two\nlines", 1000);

        table.printTo(terminal);

        assertThat(written.toString().lines())
                .containsExactly("Title      Price", "공지           5", "two lines   1000");
    }
}
