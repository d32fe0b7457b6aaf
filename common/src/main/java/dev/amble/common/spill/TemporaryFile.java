package dev.amble.common.spill;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A file without a name. What is mapped of it outlives the channel, and is freed with its buffer. */
final class TemporaryFile {
    private TemporaryFile() {}

    static FileChannel open() throws IOException {
        return FileChannel.open(
                Files.createTempFile("amble-", ".spill"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}
