package dev.amble.reveal.signal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** A scan of any script finds no more text than the script has. */
public final class LiteralFuzzer {
    private LiteralFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String code = new String(data, UTF_8);
        assertThat(length(ScriptLiteral.scan(code))).isLessThanOrEqualTo(code.length());
    }

    private static int length(ScriptLiteral literal) {
        return literal.members().stream()
                        .mapToInt(member -> member.value().length())
                        .sum()
                + literal.children().stream()
                        .mapToInt(child -> 1 + length(child))
                        .sum();
    }
}
