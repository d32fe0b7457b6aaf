package dev.amble.frontier.doctor;

import dev.amble.common.api.Diagnosis.Check;

/** Examines one part of the installation. */
interface HealthCheck {
    /** What it throws is reported as a failure. */
    Check run();

    String name();

    /** For when {@link #run} throws, or takes too long. */
    String remedy();
}
