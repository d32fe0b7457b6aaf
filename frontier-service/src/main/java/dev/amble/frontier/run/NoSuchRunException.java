package dev.amble.frontier.run;

public final class NoSuchRunException extends RuntimeException {
    public NoSuchRunException(String id) {
        super("there is no run " + id + "; `amble runs` lists them");
    }
}
