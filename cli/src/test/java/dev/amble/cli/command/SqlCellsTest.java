package dev.amble.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.StringNode;

class SqlCellsTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", " =1+1", "＝1+1", "@SUM(A1)", "-1+1", "\tx"})
    void aFormulaStaysText(String text) {
        assertThat(SqlCommand.cell(StringNode.valueOf(text))).isEqualTo("'" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1.5", "+82", "a=b", ""})
    void allElseIsLeftAsItIs(String text) {
        assertThat(SqlCommand.cell(StringNode.valueOf(text))).isEqualTo(text);
    }
}
