package dev.amble.frontier.item;

import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What a policy wants saved. One {@code id} is saved once. */
public record Catch(
        UUID id, long number, WebUrl url, @Nullable WebUrl page, BodyRef body, String mediaType, Facts facts) {

    public sealed interface Facts {}

    /** What becomes a file of its own. */
    public sealed interface Named extends Facts {
        String title();

        String file();
    }

    public record Page(String title, String file) implements Named {}

    public record Image(String title, String file, Finding.Picture picture, String foundBy, boolean small)
            implements Named {}

    /** @param held whether more parents may yet name it, so that it is passed on only when the run ends */
    public record Row(String list, String key, List<String> parents, ObjectNode fields, boolean held)
            implements Facts {}
}
