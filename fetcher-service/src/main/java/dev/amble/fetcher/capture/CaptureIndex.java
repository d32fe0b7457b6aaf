package dev.amble.fetcher.capture;

import dev.amble.common.Internal;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.Locator;
import java.time.Instant;
import java.util.Optional;

/** What the frontier has recorded of the store and of earlier captures. */
@Internal
public interface CaptureIndex {
    CaptureIndex NONE = new CaptureIndex() {
        @Override
        public boolean packing() {
            return false;
        }

        @Override
        public Optional<Locator> placeOf(BodyRef body) {
            return Optional.empty();
        }

        @Override
        public Optional<Instant> firstCapturedAt(BodyRef body) {
            return Optional.empty();
        }
    };

    /** Whether small bodies go into segments. */
    boolean packing();

    /** Empty for a loose body. */
    Optional<Locator> placeOf(BodyRef body);

    Optional<Instant> firstCapturedAt(BodyRef body);
}
