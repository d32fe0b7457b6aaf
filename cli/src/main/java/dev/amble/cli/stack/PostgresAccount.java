package dev.amble.cli.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The account that PostgreSQL runs as: the user's, or an unprivileged one for root, since PostgreSQL refuses root. */
sealed interface PostgresAccount {
    /** {@code folder} is the one that holds the database. */
    static PostgresAccount of(Path folder) throws IOException {
        if (!ExternalProgram.run("id", "-u").output().equals("0")) return new Self(folder);
        if (ExternalProgram.onPath("setpriv").findAny().isEmpty()) {
            throw new StackException(
                    "PostgreSQL does not run as root. Run Amble as an ordinary user, or install setpriv (util-linux).");
        }
        int uid = (Integer) Files.getAttribute(folder, "unix:uid");
        if (uid != 0) return new Unprivileged(folder, uid, (Integer) Files.getAttribute(folder, "unix:gid"));
        ExternalProgram postgres = ExternalProgram.run("id", "-u", "postgres");
        if (!postgres.succeeded()) return new Unprivileged(folder, Unprivileged.NOBODY, Unprivileged.NOBODY);
        String gid = ExternalProgram.run("id", "-g", "postgres").output();
        return new Unprivileged(folder, Integer.parseInt(postgres.output()), Integer.parseInt(gid));
    }

    /** The path by which this account's programs reach a file in the folder. */
    String path(String file);

    void own(Path file) throws IOException;

    List<String> prefix();

    /** Where programs are unpacked so that it can run them. */
    Path programs();

    default ExternalProgram run(String... command) {
        List<String> whole = new ArrayList<>(prefix());
        whole.addAll(List.of(command));
        var process = new ProcessBuilder(whole).directory(new File("/"));
        process.environment().keySet().removeIf(name -> name.matches("(PG|LC_|LANG|AMBLE_|AWS_).*"));
        process.environment().put("LC_ALL", "C");
        return ExternalProgram.run(process);
    }

    record Self(Path folder) implements PostgresAccount {
        @Override
        public String path(String file) {
            return folder.resolve(file).toString();
        }

        @Override
        public void own(Path file) {
            // The user created the folder, and so already owns it.
        }

        @Override
        public List<String> prefix() {
            return List.of();
        }

        @Override
        public Path programs() {
            return folder;
        }
    }

    /** Root opens the folder and passes it on as a file descriptor, so the parent folders can stay unreadable. */
    record Unprivileged(Path folder, int uid, int gid) implements PostgresAccount {
        private static final int NOBODY = 65_534;

        @Override
        public String path(String file) {
            return "/proc/self/fd/9/" + file;
        }

        @Override
        public void own(Path file) throws IOException {
            Files.setAttribute(file, "unix:uid", uid, LinkOption.NOFOLLOW_LINKS);
            Files.setAttribute(file, "unix:gid", gid, LinkOption.NOFOLLOW_LINKS);
        }

        @Override
        public List<String> prefix() {
            String script = "exec setpriv --reuid=%d --regid=%d --clear-groups \"$@\" 9<\"$0\"".formatted(uid, gid);
            return List.of("/bin/sh", "-c", script, folder.toString());
        }

        @Override
        public Path programs() {
            return Path.of("/var/cache/amble");
        }
    }
}
