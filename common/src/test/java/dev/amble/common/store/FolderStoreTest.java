package dev.amble.common.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path root;

    @Override
    PrunableStore store() {
        return PrunableStore.at(root.toString());
    }

    @Test
    void aCheckLeavesNoFile() throws IOException {
        store().check(100_000);

        try (var files = Files.walk(root)) {
            assertThat(files).allMatch(Files::isDirectory);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bodies", "bodies/partial", "bodies/partial/9", "bodies/ab"})
    void aCheckFindsAFileInPlaceOfAnyFolder(String name) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.createFile(root.resolve(name));

        assertThatThrownBy(() -> new FolderStore(root.resolve("bodies")).check(1))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll(root.toString(), "Not a directory", "It must be a folder");
    }

    @Test
    void removesOnlyStalePartialFiles() throws IOException {
        Path partials = Files.createDirectory(root.resolve("partial"));
        Path folder = Files.createDirectory(partials.resolve("7"));
        Path growing = Files.createFile(folder.resolve("growing"));
        List<Path> stale =
                List.of(Files.createFile(folder.resolve("stale")), Files.createFile(partials.resolve("older")));
        for (Path old : List.of(stale.get(0), stale.get(1), folder)) {
            Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        }

        store().removePartials(Instant.now().minusSeconds(60));

        assertThat(stale).noneMatch(Files::exists);
        assertThat(growing).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gs://bodies", "s3://", "s3://Bodies", "s3://127.0.0.1:8333/bodies"})
    void takesNoMistypedAddressForAFolder(String location) {
        assertThatThrownBy(() -> PrunableStore.at(location)).hasMessageContaining("s3://bucket/prefix");
    }
}
