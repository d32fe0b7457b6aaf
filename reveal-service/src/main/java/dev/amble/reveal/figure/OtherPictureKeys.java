package dev.amble.reveal.figure;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Words;
import java.util.Set;

/** Recognises attributes and JSON keys that refer to a different picture, such as a hover image or an avatar. */
@Internal
public final class OtherPictureKeys {
    private static final Set<String> OTHER = Words.setOf("""
            hover rollover over alt alternate second secondary swap back next prev previous error err fallback default missing
            loading loader spinner logo icon icons favicon avatar avatars profile author user owner publisher creator badge
            emoji sprite watermark mask banner ad ads share pin tweet facebook twitter social video poster related
            title caption description name filename text permalink""");

    private OtherPictureKeys() {}

    public static boolean namesOther(String name) {
        return Words.anyIn(name, OTHER);
    }
}
