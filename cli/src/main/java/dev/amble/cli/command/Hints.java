package dev.amble.cli.command;

import dev.amble.cli.client.Api;

/** Builds the commands that are suggested to the user for a run. */
record Hints(Api api, String run) {

    String command(String verb, String flags) {
        return "`amble " + verb + " " + run + flags + api.server().flag() + "`";
    }

    static String quoted(String word) {
        return word.matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
