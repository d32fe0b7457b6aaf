package dev.amble.common.job.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.amble.common.job.JobFile;
import dev.amble.common.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SchemaAgreementTest {
    private static final Path ROOT = Path.of(System.getProperty("amble.root"));
    private static final JsonNode DOCUMENT = Json.MAPPER.readTree(ROOT.resolve("docs/job.schema.json"));
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(DOCUMENT);

    @Test
    void theTopHasTheKeysOfEveryKind() {
        assertThat(DOCUMENT.get("properties").propertyNames())
                .hasSameElementsAs(Stream.of(
                                AllowedKeys.EVERY_JOB,
                                AllowedKeys.IMAGES,
                                AllowedKeys.PAGES,
                                AllowedKeys.RECORDS,
                                AllowedKeys.FILES)
                        .flatMap(keys -> keys.names().stream())
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EVERY_JOB", "IMAGES", "PAGES", "RECORDS", "FILES"})
    void eachBlockHasTheParsersKeys(AllowedKeys keys) {
        String block = Pattern.compile("_(.)")
                .matcher(keys.name().toLowerCase(Locale.ROOT))
                .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));

        assertThat(DOCUMENT.at("/$defs/" + block + "/properties").propertyNames())
                .hasSameElementsAs(keys.names());
    }

    @ParameterizedTest
    @ValueSource(strings = {"board.yaml", "sports.yaml", "images.yaml"})
    void anExampleIsValidAsWrittenAndAsPosted(String example, @TempDir Path folder) throws IOException {
        String text = Files.readString(ROOT.resolve("examples").resolve(example));
        Files.writeString(folder.resolve("cookies.txt"), "example.com\tFALSE\t/\tFALSE\t0\tsid\t1\n");

        ObjectNode posted =
                JobFile.resolve(text, folder, name -> name, Json.MAPPER.createObjectNode(), Clock.systemUTC());

        assertThat(SCHEMA.validate(text, InputFormat.YAML)).isEmpty();
        assertThat(SCHEMA.validate(posted)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"limt: 1", "limit: many", "pace: {multiplier: 0.4}", "maxTime: 5", "fields: {a: {type: text}}"})
    void anEditorSeesMistakes(String job) {
        assertThat(SCHEMA.validate(job, InputFormat.YAML)).isNotEmpty();
    }
}
