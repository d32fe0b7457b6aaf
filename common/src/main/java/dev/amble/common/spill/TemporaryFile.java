package dev.amble.common.spill;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Opens an already deleted temporary file. A mapping of it outlives the channel, and is freed with its buffer. */
public final class TemporaryFile {
    private TemporaryFile() {}

    /** {@code suffix} tells whoever lists a process's open files what it is for. */
    public static FileChannel open(String suffix) throws IOException {
        return FileChannel.open(
                Files.createTempFile("amble-", suffix),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}
