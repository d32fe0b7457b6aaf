package dev.amble.common.job.document;

import dev.amble.common.job.document.Node.Scalar;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses sizes as people write them: 500MB, 1.5 GB, 2g, 64 KiB. */
final class SizeParser {
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9}|,\\d{1,2})?) ?(?:([kmgt])(i?)(?:b|bytes?)?|b|bytes?)");
    private static final Pattern PER_SECOND = Pattern.compile(" ?(/ ?s(ec(ond)?)?|(a|per) second)$");
    private static final long LARGEST = 1L << 50;

    private SizeParser() {}

    static long bytes(Scalar value) {
        return parse(DurationParser.plain(value))
                .orElseThrow(() -> value.wrong("is not a size; write it with a unit, like 500MB or 2GB"));
    }

    /** Bits a second, as in 10Mbps, are refused: they would be read as eight times as much. */
    static long bytesASecond(Scalar value) {
        return parse(PER_SECOND.matcher(DurationParser.plain(value)).replaceFirst(""))
                .orElseThrow(() -> value.wrong("is not a rate in bytes; write it like 500KB/s or 2MB/s"));
    }

    private static Optional<Long> parse(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) return Optional.empty();
        double unit = size.group(2) == null
                ? 1
                : Math.pow(size.group(3).isEmpty() ? 1000 : 1024, "kmgt".indexOf(size.group(2)) + 1);
        long bytes = Math.round(Double.parseDouble(size.group(1).replace(',', '.')) * unit);
        return Optional.of(bytes).filter(number -> number > 0 && number <= LARGEST);
    }
}
