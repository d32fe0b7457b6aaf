package dev.amble.cli.stack;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waiting for something that sends no signal. */
final class Patience {
    private Patience() {}

    /** Whether it came true in time. */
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
