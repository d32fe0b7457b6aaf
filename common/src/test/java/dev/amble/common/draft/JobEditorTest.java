package dev.amble.common.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

class JobEditorTest {
    private static String edit(String job, String path, Map<String, String> keys) {
        var repair =
                new MendReport.Part(List.of(path.split("\\.")), MendReport.Verdict.REPAIRED, "", keys, List.of(), "");
        return JobEditor.apply(job.replace("~", "\r\n"), List.of(repair)).replace("\r\n", "~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `# 😀~fields: {a: h1}  # kept`                       | `# 😀~fields: {a: '#new'}  # kept`
            `fields: {a: {regex: x, select: h1}}`               | `fields: {a: {select: '#new'}}`
            `fields: {a: {select: h1, regex: x}}`               | `fields: {a: {select: '#new'}}`
            `fields:~  a:~    regex: x~    select: "h1" # kept~` | `fields:~  a:~    select: '#new' # kept~`
            """)
    void onlyTheValuesChange(String job, String edited) {
        assertThat(edit(job, "fields.a", Map.of("select", "#new", "regex", ""))).isEqualTo(edited);
    }

    @Test
    void aKeyIsAddedInTheFilesOwnStyle() {
        assertThat(edit(
                        "follow:~  - name: rows~    fields:~      a:~        select: h1~",
                        "follow.rows.fields.a",
                        Map.of("from", "list")))
                .endsWith("      a:~        from: list~        select: h1~");
    }

    @Test
    void aValueThatAnAliasSharesIsRefused() {
        assertThatThrownBy(() -> edit("fields: {a: &same h1, b: *same}", "fields.b", Map.of("select", "h2")))
                .hasMessageContaining("alias");
    }

    @Property(tries = 300, seed = "17")
    void anyTextIsReadBackAsItself(@ForAll @StringLength(min = 1, max = 8) String text) {
        Map<String, Object> read = new Yaml().load("{a: " + YamlText.scalar(text) + "}");

        assertThat(read.get("a")).isEqualTo(text.replace("${", "$${"));
    }
}
