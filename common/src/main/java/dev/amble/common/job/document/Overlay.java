package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.TextFile;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges a command's flags into a job file, and resolves the local files and paths that either names. */
public final class Overlay {
    private static final Pattern SEED_LIST = Pattern.compile("(?i)(?!https?:)[^?]*\\.(txt|csv|tsv|xlsx?)");
    private static final Pattern WINDOWS_ROOT = Pattern.compile("[A-Za-z]:[\\\\/]|\\\\|%\\w+%");

    private Overlay() {}

    public static Node of(Node file, Path folder, Node flags) {
        Mapping over = resolved(flags.mapping(), Path.of(""));
        Mapping under = file.mapping();
        if (over.block("session").get("cookieText").isPresent()) {
            under = under.without("cookies")
                    .with("session", under.block("session").without("cookies"));
        }
        for (String key : AllowedKeys.PACE_FLAGS) {
            if (over.get(key).isPresent() || over.block("pace").get(key).isPresent()) {
                under = under.without(key).with("pace", under.block("pace").without(key));
            }
        }
        if (over.get(SeedNodes.KEY).isEmpty()) under = withListedSeeds(under, folder);
        Mapping job = merged(resolved(under, folder), over);
        for (String key : AllowedKeys.COMMAND_FLAGS) {
            if (job.get(key).isPresent()) {
                String truth = String.valueOf(job.flag(key));
                job = job.with(key, new Scalar(job.place(), truth, truth, true));
            }
        }
        return job.get("zone").isPresent()
                ? job
                : job.with("zone", Scalar.of(job.place(), ZoneId.systemDefault().getId()));
    }

    private static Mapping merged(Mapping under, Mapping over) {
        Mapping result = under;
        for (var flag : over.entries().entrySet()) {
            Node old = under.entries().get(flag.getKey());
            Node value = flag.getValue();
            if (old instanceof Mapping below && value instanceof Mapping above) {
                value = merged(below, above);
            } else if (old != null && flag.getKey().equals("header")) {
                // Of two headers with one name, the later wins.
                value = new Node.Sequence(
                        value.place(),
                        Stream.concat(old.each().stream(), value.each().stream())
                                .toList());
            }
            result = result.with(flag.getKey(), value);
        }
        return result;
    }

    private static Mapping resolved(Mapping job, Path folder) {
        Mapping placed = job.value("out")
                .map(out ->
                        job.with("out", Scalar.of(out.place(), path(out, folder).toString())))
                .orElse(job);
        Mapping session = job.block("session");
        if (job.get("cookies").isPresent() && session.get("cookies").isPresent()) {
            throw session.mistake("\"cookies\" is also given outside it; keep one of the two");
        }
        return job.value("cookies")
                .or(() -> session.value("cookies"))
                .map(file -> session.without("cookies").with("cookieText", cookieText(file, folder)))
                .map(filled -> placed.without("cookies").with("session", filled))
                .orElse(placed);
    }

    /** As with the flag, {@code seeds} may name a file. */
    private static Mapping withListedSeeds(Mapping job, Path folder) {
        if (!(job.entries().get(SeedNodes.KEY) instanceof Scalar name)
                || !SEED_LIST.matcher(name.raw()).matches()) {
            return job;
        }
        Path file = path(name, folder);
        // Such as example.com/links.txt.
        if (!Files.exists(file) && SeedCells.isUrl(name.raw()) && name.raw().contains("/")) return job;
        try {
            List<Node> seeds = Seeds.read(TextFile.read(Files.newInputStream(file))).stream()
                    .<Node>map(seed -> Scalar.of(name.place(), seed))
                    .toList();
            return job.with(SeedNodes.KEY, new Node.Sequence(name.place(), seeds));
        } catch (InvalidJobException e) {
            throw name.mistake(file + ": " + e.getMessage());
        } catch (IOException e) {
            throw name.mistake(
                    "cannot read the seed list " + file + "; check that it is there, and that you may read it");
        }
    }

    private static Scalar cookieText(Scalar file, Path folder) {
        Path path = path(file, folder);
        if (!Files.exists(path) && file.raw().contains("=")) {
            throw file.mistake("takes the name of a Netscape cookie file, not the cookies themselves");
        }
        try {
            if (Files.size(path) > SizeLimitedReader.MOST_CHARACTERS) throw SizeLimitedReader.tooLarge();
            return Scalar.of(file.place(), TextFile.read(Files.newInputStream(path)));
        } catch (InvalidJobException e) {
            throw file.mistake(path + ": " + e.getMessage());
        } catch (NoSuchFileException e) {
            throw file.mistake("there is no cookie file " + path + "; export one from your browser in Netscape format");
        } catch (IOException e) {
            throw file.mistake(
                    "cannot read the cookie file " + path + "; check that it is a text file which you may read");
        }
    }

    private static Path path(Scalar name, Path folder) {
        String text = name.text();
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw name.mistake(
                    "in \"double quotes\" a backslash starts an escape; write the path with / or in 'single quotes'");
        }
        if (File.separatorChar == '/') {
            if (WINDOWS_ROOT.matcher(text).lookingAt()) {
                throw name.wrong("is a Windows path; write it as this machine knows it, or relative to the job file");
            }
            if (!text.startsWith("/")) text = text.replace('\\', '/');
        }
        try {
            Path path = text.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), text.substring(2))
                    : folder.resolve(text);
            return path.toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw name.wrong("is not a path that this machine can use");
        }
    }
}
