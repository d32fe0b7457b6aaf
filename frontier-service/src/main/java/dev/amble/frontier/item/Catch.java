package dev.amble.frontier.item;

import dev.amble.common.Internal;
import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A new item that a policy wants saved. Each {@code id} is saved once. */
public record Catch(
        UUID id, long number, WebUrl url, @Nullable WebUrl page, BodyRef body, String mediaType, Facts facts) {

    public sealed interface Facts {}

    /** An item that is written as a file of its own. */
    public sealed interface Named extends Facts {
        String title();

        String file();
    }

    public record Page(String title, String file) implements Named {}

    /** A file, a page's asset or a record's attachment. It is of the kind "files" in any job. */
    @Internal
    public record File(String title, String file) implements Named {}

    public record Image(
            String title,
            String file,
            Finding.Picture picture,
            String foundBy,
            boolean small,
            @Nullable Post post) implements Named {
        public Image(String title, String file, Finding.Picture picture, String foundBy, boolean small) {
            this(title, file, picture, foundBy, small, null);
        }
    }

    /**
     * @param held whether more parents may still refer to the record, so that it is published only when the run
     *     ends
     */
    public record Row(String list, String key, List<String> parents, ObjectNode fields, boolean held)
            implements Facts {}
}
