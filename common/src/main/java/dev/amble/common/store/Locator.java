package dev.amble.common.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.amble.common.Internal;
import java.util.UUID;

/** A range of bytes in a segment. On a message it is only a hint, since compaction may have moved the bytes. */
@Internal
public record Locator(UUID segment, long offset, int length) {
    @JsonCreator
    static Locator parse(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length != 3) throw new IllegalArgumentException("not a place in a segment: " + text);
        return new Locator(UUID.fromString(parts[0]), Long.parseLong(parts[1]), Integer.parseInt(parts[2]));
    }

    /** The range of a body that directly follows this one. */
    public Locator followedBy(BodyRef body) {
        return new Locator(segment, offset + length, Math.toIntExact(body.size()));
    }

    @Override
    @JsonValue
    public String toString() {
        return segment + ":" + offset + ":" + length;
    }
}
