package dev.amble.common.media;

import dev.amble.common.Internal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the extension of a file's name. */
@Internal
public final class FileExtensions {
    private static final Pattern ENDING = Pattern.compile("\\.((?=\\d*+[A-Za-z])[A-Za-z0-9]{1,8})$");
    /** Links say such things as "report.hwp (34 KB)". */
    private static final Pattern NAME_IN_TEXT =
            Pattern.compile("(?i)^.+\\." + FileFormats.NOT_PAGES.regex() + "(?![\\p{L}\\p{N}.])");

    private FileExtensions() {}

    /** In lower case. Empty if there is none, or only that of a server's script. */
    public static String of(String name) {
        Matcher ending = ENDING.matcher(name);
        String extension = ending.find() ? ending.group(1).toLowerCase(Locale.ROOT) : "";
        boolean script = FileFormat.of(extension)
                .filter(format -> format.kind() == FileFormat.Kind.SERVER_SCRIPT)
                .isPresent();
        return script ? "" : extension;
    }

    /** The file's name with which a link's text begins, if it does. */
    public static Optional<String> nameIn(String linkText) {
        Matcher name = NAME_IN_TEXT.matcher(linkText);
        return name.find() ? Optional.of(name.group()) : Optional.empty();
    }
}
