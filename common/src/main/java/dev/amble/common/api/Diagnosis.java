package dev.amble.common.api;

import dev.amble.common.Internal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What {@code amble doctor} found.
 *
 * @param healthy whether no check failed; there may be warnings
 */
@Internal
public record Diagnosis(boolean healthy, List<Check> checks) {
    public static Diagnosis of(List<Check> checks) {
        return new Diagnosis(checks.stream().noneMatch(check -> check.status() == Status.FAILED), checks);
    }

    /** @param remedy absent where all is well */
    public record Check(
            String name,
            Status status,
            String detail,
            @Nullable String remedy) {
        public static Check ok(String name, String detail) {
            return new Check(name, Status.OK, detail, null);
        }

        public static Check warning(String name, String detail, String remedy) {
            return new Check(name, Status.WARNING, detail, remedy);
        }

        public static Check failed(String name, String detail, String remedy) {
            return new Check(name, Status.FAILED, detail, remedy);
        }
    }

    public enum Status {
        OK,
        /** Amble works, but not for every job, or not safely. */
        WARNING,
        FAILED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
