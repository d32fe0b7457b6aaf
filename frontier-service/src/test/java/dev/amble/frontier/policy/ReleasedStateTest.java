package dev.amble.frontier.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A unit that the release left in mid-run goes on with all that it knew. */
class ReleasedStateTest {
    @ParameterizedTest
    @CsvSource({
        "pages, dev.amble.frontier.kind.pages.PagesState",
        "records, dev.amble.frontier.kind.records.RecordsState",
        "images, dev.amble.frontier.kind.images.ImagesState"
    })
    void everyValueIsReadAndWrittenBackUnderItsName(String kind, Class<?> type) throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("/released/" + kind + "-state.json")) {
            JsonNode released = Json.MAPPER.readTree(sample);
            String written = Json.write(Json.MAPPER.treeToValue(released, type));
            ObjectNode known = ((ObjectNode) Json.MAPPER.readTree(written)).retain(released.propertyNames());
            assertThat(known).isEqualTo(released);
        }
    }
}
