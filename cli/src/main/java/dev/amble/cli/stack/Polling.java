package dev.amble.cli.stack;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for a condition by polling. */
final class Polling {
    private Polling() {}

    /** Returns whether the condition came true in time. */
    static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        try {
            while (!condition.getAsBoolean()) {
                if (System.nanoTime() - start > limit.toNanos()) return false;
                Thread.sleep(50);
            }
            return true;
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }
}
