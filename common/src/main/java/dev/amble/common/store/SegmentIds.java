package dev.amble.common.store;

import dev.amble.common.Internal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A segment's id is a UUID of version 7 (RFC 9562, section 5.7), so it sorts by age and gives the segment's folder. */
@Internal
public final class SegmentIds {
    static final String FOLDER = "segments";

    private static final Pattern PATH =
            Pattern.compile(FOLDER + "/[\\d-]{10}/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\\.warc");

    private SegmentIds() {}

    public static UUID create(Instant now) {
        UUID random = UUID.randomUUID();
        long high = now.toEpochMilli() << 16 | 0x7000 | (random.getMostSignificantBits() & 0xFFF);
        return new UUID(high, random.getLeastSignificantBits());
    }

    public static Instant createdAt(UUID segment) {
        return Instant.ofEpochMilli(segment.getMostSignificantBits() >>> 16);
    }

    /** Relative to the store. */
    public static String path(UUID segment) {
        return folderOfDay(createdAt(segment)) + "/" + segment + ".warc";
    }

    static String folderOfDay(Instant time) {
        return FOLDER + "/" + LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    /** Empty for a file that is not a segment, or is not in its own day's folder. */
    static Optional<UUID> at(String path) {
        Matcher parts = PATH.matcher(path);
        return parts.matches()
                ? Optional.of(UUID.fromString(parts.group(1))).filter(id -> path(id).equals(path))
                : Optional.empty();
    }
}
