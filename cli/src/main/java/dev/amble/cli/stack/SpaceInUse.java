package dev.amble.cli.stack;

import dev.amble.cli.view.Words;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;

/** Adds up the files below a folder of a home, passing over those that a running stack removes meanwhile. */
final class SpaceInUse extends SimpleFileVisitor<Path> {
    private long bytes;

    private SpaceInUse() {}

    /** Such as "1.2 GB in the store, 85.0 MB in the database, 40.1 MB in Kafka; 20.3 GB free". */
    static String of(Home home) {
        try {
            return "%s in the store, %s in the database, %s in Kafka; %s free"
                    .formatted(
                            below(home.file("bodies")),
                            below(home.file("postgres")),
                            below(home.file("kafka")),
                            Words.size(Files.getFileStore(home.root()).getUsableSpace()));
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    private static String below(Path folder) throws IOException {
        var sum = new SpaceInUse();
        if (Files.exists(folder)) Files.walkFileTree(folder.toRealPath(), sum);
        return Words.size(sum.bytes);
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        bytes += attributes.size();
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException gone) {
        return FileVisitResult.CONTINUE;
    }
}
