package dev.amble.cli.command;

import dev.amble.cli.client.Api;

/** Commands about a run that the user can paste. */
record Hints(Api api, String run) {

    String command(String verb, String flags) {
        return "`amble " + verb + " " + run + flags + api.server().flag() + "`";
    }

    static String quoted(String word) {
        return word.matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
