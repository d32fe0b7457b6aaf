package dev.amble.cli.command;

import static java.util.Objects.requireNonNull;

import dev.amble.cli.client.Failure;
import dev.amble.common.out.OutFolder;
import dev.amble.common.out.PortableName;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The file, folder or stream that an export is saved to. An existing file is replaced only by a complete one. */
final class ExportTarget {
    private final String typed;
    private final Path path;

    /** Throws unless the place can be written to. */
    ExportTarget(String typed) {
        this.typed = typed;
        path = UserFiles.path(typed);
        if (!isStream()) {
            UserFiles.writableFolder(
                    isFolder() ? typed : requireNonNull(path.getParent()).toString());
        }
    }

    boolean isGzipFile() {
        return endsWith(".gz") && !isFolder();
    }

    /** Returns the files that were written. */
    List<Path> save(Supplier<InputStream> download, String name, ExportCommand.Format format) {
        try (InputStream export = download.get()) {
            if (typed.equals("-")) {
                // Not System.out, which hides write errors such as a full disk.
                export.transferTo(new FileOutputStream(FileDescriptor.out));
                return List.of();
            }
            if (isStream()) {
                try (OutputStream stream = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    export.transferTo(stream);
                }
                return List.of();
            }
            if (format.isTree() && !endsWith(".zip")) {
                unpackTree(export, format);
                return List.of(path);
            }
            if (format == ExportCommand.Format.CSV && !endsWith(".zip")) return unpack(export);
            return List.of(replace(isFolder() ? path.resolve(stemOf(name) + "." + format.extension()) : path, export));
        } catch (IOException e) {
            throw Failure.of(OutFolder.explain(Path.of(typed.equals("-") ? "standard output" : typed), e));
        }
    }

    /** {@code out.csv} takes a single list; of several, each goes to {@code out-LIST.csv}. */
    private List<Path> unpack(InputStream export) throws IOException {
        boolean intoFolder = isFolder() || !endsWith(".csv");
        Path archive = replace((intoFolder ? path : requireNonNull(path.getParent())).resolve(scratchName()), export);
        try (var zip = new ZipFile(archive.toFile())) {
            List<Path> files = new ArrayList<>();
            for (ZipEntry entry : zip.stream().toList()) {
                String list = entry.getName().replaceAll("[/\\\\\\p{Cc}]|^\\.", "_");
                Path named = zip.size() == 1 ? path : Path.of(path.toString().replaceFirst("(?i)\\.csv$", "-") + list);
                files.add(replace(intoFolder ? path.resolve(list) : named, zip.getInputStream(entry)));
            }
            return files;
        } finally {
            Files.delete(archive);
        }
    }

    /** Lists what it wrote, so that the next export into the folder removes the files that the site no longer has. */
    private void unpackTree(InputStream export, ExportCommand.Format format) throws IOException {
        Path archive = replace(path.resolve(scratchName()), export);
        Path list = path.resolve(".amble-" + format);
        try (var zip = new ZipFile(archive.toFile())) {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();
            Set<String> stale = new HashSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
            names.forEach(stale::remove);
            // First, since some disks take a stale name and a new one for the same.
            for (String name : stale) Files.deleteIfExists(inside(name));
            Files.write(list, names);
            for (String name : names) replace(inside(name), zip.getInputStream(zip.getEntry(name)));
        } finally {
            Files.delete(archive);
        }
    }

    private Path inside(String name) throws IOException {
        Path folder = path.toAbsolutePath().normalize();
        Path file = folder.resolve(name).normalize();
        if (!file.startsWith(folder) || file.equals(folder)) throw new IOException(name + " would lie outside it");
        return file;
    }

    private static Path replace(Path file, InputStream bytes) throws IOException {
        Path folder = requireNonNull(file.getParent());
        Path partial = (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).resolve(scratchName());
        try {
            Files.copy(bytes, partial);
            return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** The folder may be a run's out folder, so a job's name must not replace the files that Amble keeps there. */
    private static String stemOf(String name) {
        String stem = PortableName.stem(name, PortableName.LONGEST_STEM);
        return stem.matches("(?i)manifest|records") ? stem + "-export" : stem;
    }

    private static String scratchName() {
        return ".amble-" + UUID.randomUUID();
    }

    private boolean endsWith(String extension) {
        return typed.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private boolean isFolder() {
        return typed.endsWith("/") || Files.isDirectory(path);
    }

    /** Standard output, a pipe or a device: written to, never replaced. */
    private boolean isStream() {
        return typed.equals("-")
                || path.equals(Path.of("/dev/stdout"))
                || (Files.exists(path) && !Files.isRegularFile(path) && !isFolder());
    }
}
