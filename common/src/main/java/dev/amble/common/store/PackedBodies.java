package dev.amble.common.store;

import dev.amble.common.Internal;
import java.util.List;

/** Knows where every packed body is that a row names. */
@Internal
public interface PackedBodies {
    /** The newest copy first. */
    List<Locator> placesOf(BodyRef body);
}
