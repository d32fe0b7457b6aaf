package dev.amble.common.out;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.spill.Index;
import dev.amble.common.text.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Names, writes and deletes an out folder's files. No name leads outside the folder, nothing is overwritten, and a file
 * is either complete or absent.
 */
final class ItemFiles {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}\\\\]|^\\.");
    private static final Pattern EXTENSION = Pattern.compile("(\\.[A-Za-z0-9]{1,8})?$");

    private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[:*?\"<>|]");
    private static final int MOST_NAME_BYTES = 255;
    private static final int MOST_SEGMENTS = 8;

    private final Path root;

    /**
     * The last number tried for each name. Without it, a site whose pages share one title would take quadratic time.
     */
    private final Index numbers = new Index();

    ItemFiles(Path root) {
        this.root = root;
    }

    /** A name for the item that is not {@code taken}: free on disk, or already holding its bytes. */
    String nameFor(Item item, Predicate<String> taken) throws IOException {
        String wanted = confined(requireNonNullElse(item.file(), item.sha256()));
        UUID key = Digests.key(PortableName.folded(wanted));
        for (long number = numbers.get(key).orElse(1); ; number++) {
            String name = number == 1 ? wanted : EXTENSION.matcher(wanted).replaceFirst("-" + number + "$0");
            if (isReserved(name) || taken.test(name) || (has(name) && !holds(name, item.sha256()))) continue;
            if (number > 1) numbers.put(key, number);
            return name;
        }
    }

    /** Whether this class could have made the name. It comes from the manifest, which anyone may have edited. */
    boolean accepts(String name) {
        return !isReserved(name) && isInside(name);
    }

    boolean has(String name) {
        return Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    void put(String name, InputStream body, long size) throws IOException {
        Path partial = partial();
        try {
            long copied = Files.copy(body, partial);
            if (copied != size) throw new IOException("only " + copied + " of " + size + " bytes came for " + name);
            Path target = root.resolve(name);
            if (name.contains("/")) Files.createDirectories(requireNonNull(target.getParent()));
            Files.move(partial, target);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(partial);
            throw e;
        }
    }

    /** Leaves a file that the user has changed. */
    void remove(String name, String sha256) throws IOException {
        if (accepts(name) && holds(name, sha256)) Files.delete(root.resolve(name));
    }

    /** The temporary file for an unfinished write. One name is enough, since only one writer works at a time. */
    Path partial() {
        return root.resolve(".amble-partial");
    }

    private boolean holds(String name, String sha256) throws IOException {
        Path file = root.resolve(name);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Files.isReadable(file)) return false;
        try (var bytes = new DigestInputStream(Files.newInputStream(file), Digests.forBodies())) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(bytes.getMessageDigest().digest()).equals(sha256);
        }
    }

    private String confined(String wanted) {
        List<String> segments = Stream.of(wanted.split("/"))
                .filter(segment -> !segment.matches("\\.{0,2}"))
                .map(this::segment)
                .toList();
        if (segments.isEmpty()) return "item";
        String nested = String.join("/", segments);
        return isInside(nested) ? nested : segment(String.join("_", segments));
    }

    /** Whether each parent is, or can become, a real folder below the root: no link, file or dot segment. */
    private boolean isInside(String name) {
        String[] segments = name.split("/", -1);
        if (segments.length > MOST_SEGMENTS || (segments.length > 1 && isReserved(segments[0]))) return false;
        Path path = root;
        for (String segment : segments) {
            if (Files.isSymbolicLink(path) || Files.isRegularFile(path)) return false;
            if (segment.isEmpty() || UNSAFE.matcher(segment).find() || !isEncodable(segment)) return false;
            if (segment.getBytes(UTF_8).length > MOST_NAME_BYTES) return false;
            path = path.resolve(segment);
        }
        return true;
    }

    private String segment(String wanted) {
        String safe = UNSAFE.matcher(Normalizer.normalize(wanted, Normalizer.Form.NFC))
                .replaceAll("_");
        safe = NOT_ON_WINDOWS.matcher(safe).replaceAll("_");
        if (!isEncodable(safe)) safe = safe.replaceAll("[^ -~]", "_");
        String stem = EXTENSION.matcher(safe).replaceFirst("");
        String name = PortableName.cut(stem, PortableName.LONGEST_STEM) + safe.substring(stem.length());
        // Windows drops a last dot or space, and so would take two names for one.
        return PortableName.noDevice(name.replaceFirst("[. ]$", "_"));
    }

    /** Under a locale that is not UTF-8, the JVM cannot name every file. */
    private boolean isEncodable(String segment) {
        try {
            return root.resolve(segment).startsWith(root);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isReserved(String name) {
        return Stream.of(Manifest.NAME, RecordsFile.NAME)
                .map(PortableName::folded)
                .anyMatch(PortableName.folded(name)::equals);
    }
}
