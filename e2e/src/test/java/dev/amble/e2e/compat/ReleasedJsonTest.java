package dev.amble.e2e.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;

/**
 * Pins the names in messages and stored JSON. Version 0.1.0 wrote the samples with every field filled: one for each
 * subtype of a sealed type, each {@code @Stored} class and each enum. If a class is renamed, change the first word of
 * its line and keep the old names with {@code @JsonTypeName} or {@code @JsonProperty}. Never change the JSON.
 */
class ReleasedJsonTest {
    static Stream<Arguments> samples() throws IOException {
        return new ClassPathResource("released/json-samples.txt")
                .getContentAsString(UTF_8)
                .lines()
                .map(line -> Arguments.of((Object[]) line.split(" ", 2)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("samples")
    void whatTheReleaseWroteIsReadAndWrittenAgainUnderTheSameNames(String type, String json)
            throws ClassNotFoundException {
        Object value = Json.read(json, ClassUtils.forName("dev.amble." + type, null));

        assertHolds(Json.MAPPER.readTree(Json.write(value)), Json.MAPPER.readTree(json), type);
    }

    /** An object may have gained fields. */
    private static void assertHolds(JsonNode written, JsonNode released, String place) {
        if (released.isObject()) {
            released.forEachEntry((name, value) -> assertHolds(written.path(name), value, place + "." + name));
        } else if (released.isArray()) {
            assertThat(written.size()).as("the size of " + place).isEqualTo(released.size());
            for (int n = 0; n < released.size(); n++) assertHolds(written.path(n), released.get(n), place + "." + n);
        } else {
            assertThat(written.toString()).as(place).isEqualTo(released.toString());
        }
    }
}
