package dev.amble.reveal.figure;

import dev.amble.reveal.html.Words;
import java.util.Set;

/** Knows the attributes and JSON keys that name some other picture than the one they stand beside. */
public final class Roles {
    private static final Set<String> OTHER = Words.setOf("""
            hover rollover over alt alternate second secondary swap back next prev previous error err fallback default missing
            loading loader spinner logo icon icons favicon avatar avatars profile author user owner publisher creator badge
            emoji sprite watermark mask banner ad ads share pin tweet facebook twitter social video poster related
            title caption description name filename text permalink""");

    private Roles() {}

    public static boolean namesOther(String name) {
        return Words.anyIn(name, OTHER);
    }
}
