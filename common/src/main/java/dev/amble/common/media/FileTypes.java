package dev.amble.common.media;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Locale;

/**
 * The types of file that a job wants.
 *
 * @param words extensions in lower case, and the names of {@link #GROUPS}
 */
@Internal
public record FileTypes(List<String> words) {
    public static final FileTypes USUAL = new FileTypes(List.of("document", "archive", "audio", "video"));
    public static final FileTypes ALL = new FileTypes(List.of("all"));
    public static final List<String> GROUPS =
            List.of("document", "archive", "audio", "video", "picture", "software", "all");

    /** Takes an extension in lower case, which is empty for a file of unknown type. */
    public boolean wants(String extension) {
        return words.contains("all")
                || words.contains(extension)
                || FileFormat.of(extension)
                        .filter(format -> words.contains(format.kind().name().toLowerCase(Locale.ROOT)))
                        .isPresent();
    }

    /** The reason for leaving out a file that is not wanted. */
    public static String refusal(String extension) {
        return extension.isEmpty()
                ? "its type is not known; --type all takes it"
                : "it is a ." + extension + " file; --type " + extension + " takes it";
    }
}
