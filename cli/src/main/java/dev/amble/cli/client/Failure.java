package dev.amble.cli.client;

/** Ends a command. The message is one line for the user. */
public class Failure extends RuntimeException {
    public static final int FAILED = 1;
    public static final int USAGE = 2;

    private final int exitStatus;

    Failure(int exitStatus, String message) {
        super(message);
        this.exitStatus = exitStatus;
    }

    public static Failure of(String message) {
        return new Failure(FAILED, message);
    }

    public static Failure usage(String message) {
        return new Failure(USAGE, message);
    }

    public int exitStatus() {
        return exitStatus;
    }
}
