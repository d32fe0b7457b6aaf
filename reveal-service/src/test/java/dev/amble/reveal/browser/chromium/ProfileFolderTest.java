package dev.amble.reveal.browser.chromium;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileFolderTest {
    private static final Instant NEXT_WEEK = Instant.now().plus(Duration.ofDays(7));

    @TempDir
    Path temporary;

    /** Another process, which has a profile until its input ends. */
    public static void main(String[] arguments) throws IOException {
        try (ProfileFolder profile = ProfileFolder.createIn(Path.of(arguments[0]))) {
            System.out.println(profile.path());
            System.in.readAllBytes();
        }
    }

    @Test
    void aProfileIsRemovedOnlyOnceItsOwnerIsDead() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process owner = new ProcessBuilder(java, "-cp", classes, getClass().getName(), temporary.toString()).start();
        try (ProfileFolder own = ProfileFolder.createIn(temporary)) {
            Path others = Path.of(owner.inputReader().readLine());

            ProfileFolder.removeAbandonedIn(temporary, NEXT_WEEK);
            assertThat(others).exists();

            owner.destroyForcibly().waitFor();
            ProfileFolder.removeAbandonedIn(temporary, Instant.now());
            assertThat(others).doesNotExist();
            assertThat(own.path()).exists();
        } finally {
            owner.destroyForcibly();
        }
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aUserWithoutANameHasItsProfilesRemovedToo() throws IOException {
        Path abandoned = Files.createDirectory(temporary.resolve("amble-chromium-1"));
        Files.createFile(abandoned.resolve("owner.lock"));

        String name = System.setProperty("user.name", "?"); // what Java reports for a uid that passwd lacks
        try {
            ProfileFolder.removeAbandonedIn(temporary, Instant.now());
        } finally {
            System.setProperty("user.name", name);
        }

        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aProfileWithoutALockIsRemovedWhenItIsOldAndLinksAreNotFollowed() throws IOException {
        Path kept = Files.createFile(
                Files.createDirectory(temporary.resolve("other")).resolve("kept"));
        Path unlocked = Files.createDirectory(temporary.resolve("amble-chromium-1"));
        Files.createSymbolicLink(unlocked.resolve("link"), kept.getParent());
        Files.createSymbolicLink(temporary.resolve("amble-chromium-2"), kept.getParent());

        ProfileFolder.removeAbandonedIn(temporary, Instant.now());
        assertThat(unlocked).exists();

        ProfileFolder.removeAbandonedIn(temporary, NEXT_WEEK);
        assertThat(unlocked).doesNotExist();
        assertThat(kept).exists();
    }
}
