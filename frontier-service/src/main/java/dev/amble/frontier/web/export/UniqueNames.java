package dev.amble.frontier.web.export;

import dev.amble.common.out.PortableName;
import dev.amble.common.spill.Index;
import dev.amble.common.text.Digests;
import java.io.IOException;
import java.util.UUID;
import java.util.regex.Pattern;

/** Numbers the paths that some disk would take for an earlier one: {@code a.jpg}, {@code a-2.jpg}. */
final class UniqueNames {
    private static final Pattern EXTENSION = Pattern.compile("(\\.[A-Za-z0-9]{1,8})?$");

    /** The last number that was given to each path. */
    private final Index numbers = new Index();

    UniqueNames(String... reserved) throws IOException {
        for (String path : reserved) next(path);
    }

    String next(String wanted) throws IOException {
        long number = numbers.get(keyOf(wanted)).orElse(1);
        String path = wanted;
        while (numbers.get(keyOf(path)).isPresent()) {
            number++;
            path = EXTENSION.matcher(wanted).replaceFirst("-" + number + "$0");
        }
        numbers.put(keyOf(path), 1);
        numbers.put(keyOf(wanted), number);
        return path;
    }

    private static UUID keyOf(String path) {
        return Digests.key(PortableName.folded(path));
    }
}
