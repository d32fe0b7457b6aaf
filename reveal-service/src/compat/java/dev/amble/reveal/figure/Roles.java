package dev.amble.reveal.figure;

/**
 * @deprecated Renamed to {@link OtherPictureKeys}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Roles {
    private Roles() {}

    public static boolean namesOther(String name) {
        return OtherPictureKeys.namesOther(name);
    }
}
