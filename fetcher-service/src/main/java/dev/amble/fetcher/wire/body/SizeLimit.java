package dev.amble.fetcher.wire.body;

import dev.amble.common.message.Reason.Cause;
import dev.amble.common.text.ByteSizes;
import java.util.function.Supplier;

/** The most bytes that a body may have, and what to say of one that has more. */
record SizeLimit(long bytes, Supplier<String> refusal) {
    static SizeLimit ofFetcher(long bytes) {
        return new SizeLimit(bytes, () -> "larger than " + bytes + " bytes (AMBLE_MAX_BODY_SIZE)");
    }

    /** {@code declared} is negative if the length is not known. */
    static SizeLimit ofJob(long bytes, long declared) {
        String size = declared > bytes ? "its " + ByteSizes.text(declared) + " are" : "it is";
        return new SizeLimit(bytes, () -> size + " more than the " + ByteSizes.text(bytes) + " of --max-size");
    }

    void check(long size) throws RefusedBodyException {
        if (size > bytes) throw new RefusedBodyException(Cause.TOO_LARGE, refusal.get());
    }
}
