package dev.amble.fetcher.download;

import static java.util.Objects.requireNonNull;

import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Download;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which answers can be downloaded in parts, and which belong together (RFC 9110, sections 13.1.5 and 14). */
final class RangeRules {
    /** A smaller file is simply asked for again. */
    static final long SMALLEST_FILE = 4 << 20;

    private static final Duration TIME_OF_A_PART = Duration.ofSeconds(10);
    private static final Duration LONGEST_PART = Duration.ofSeconds(30);
    private static final Duration TIME_TO_JUDGE = Duration.ofSeconds(5);
    static final long SMALLEST_PART = 2 << 20;
    private static final int LONGEST_VALUE = 2048;
    private static final List<String> DESCRIBING =
            List.of("Content-Type", "Content-Disposition", "ETag", "Last-Modified", "X-Robots-Tag");
    private static final Pattern CONTENT_RANGE = Pattern.compile("(?i)bytes[ =](\\d{1,18})-\\d{1,18}/(\\d{1,18})");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
    private static final Pattern PRINTABLE = Pattern.compile("[\\t -~\\x80-\\xFF]{1," + LONGEST_VALUE + "}");

    private RangeRules() {}

    static long declaredLength(HttpHead head) {
        return head.value("Content-Length")
                .filter(NUMBER.asMatchPredicate())
                .filter(length -> head.value("Transfer-Encoding").isEmpty())
                .map(Long::parseLong)
                .orElse(-1L);
    }

    /** Empty for an answer that is small, encoded, of unknown length, or that names no version. */
    static Optional<Download> begin(HttpHead head, UUID id, int restarts) {
        long size = declaredLength(head);
        if (head.status() != 200 || size < SMALLEST_FILE || isEncoded(head)) return Optional.empty();
        Map<String, String> headers = new LinkedHashMap<>();
        DESCRIBING.forEach(name ->
                head.value(name).filter(PRINTABLE.asMatchPredicate()).ifPresent(value -> headers.put(name, value)));
        return Optional.ofNullable(headers.get("ETag"))
                .filter(tag -> !tag.startsWith("W/"))
                .or(() -> Optional.ofNullable(headers.get("Last-Modified")))
                .filter(validator -> validator.chars().allMatch(c -> c < 0x7F))
                .map(validator -> new Download(id, validator, size, headers, List.of(), 0, restarts));
    }

    /**
     * Whether to stop reading a first answer in order to go on with ranges. Not where they have failed before: some
     * servers offer ranges and ignore them, and some name a new version in every answer.
     */
    static boolean worthCutting(HttpHead head, Download fresh, @Nullable Download earlier) {
        boolean rangeIgnored = earlier != null && earlier.validator().equals(fresh.validator());
        return head.value("Accept-Ranges").filter("bytes"::equalsIgnoreCase).isPresent()
                && !rangeIgnored
                && fresh.restarts() < 2;
    }

    /** Breaking off wastes what is on its way, so a part is read to its end unless that would take too long. */
    static boolean tooSlow(long read, long wanted, long nanos) {
        return nanos > TIME_TO_JUDGE.toNanos() && (double) nanos * wanted / read > LONGEST_PART.toNanos();
    }

    /** Asks for as much as comes in {@link #TIME_OF_A_PART}, so that a kill loses little and no connection is cut. */
    static String nextRange(Download download, long largestPart) {
        long length = Math.max(SMALLEST_PART, download.bytesPerSecond() * TIME_OF_A_PART.toSeconds());
        long end = Math.min(download.size(), download.received() + Math.min(length, largestPart));
        return "bytes=" + download.received() + "-" + (end - 1);
    }

    /** Some servers ignore If-Range, so the answer's own validators are compared too. */
    static boolean continues(Download download, HttpHead head) {
        Matcher range = CONTENT_RANGE.matcher(head.value("Content-Range").orElse(""));
        return head.status() == 206
                && range.matches()
                && Long.parseLong(range.group(1)) == download.received()
                && Long.parseLong(range.group(2)) == download.size()
                && !isEncoded(head)
                && Stream.of("ETag", "Last-Modified").allMatch(name -> agrees(download, head, name));
    }

    /** The head with which the whole file would have come. */
    static HttpHead headOfWhole(Download download) {
        return new HttpHead(
                "HTTP/1.1 200 OK",
                DESCRIBING.stream()
                        .filter(download.headers()::containsKey)
                        .map(name -> new HttpHead.Field(
                                name, requireNonNull(download.headers().get(name))))
                        .toList());
    }

    private static boolean agrees(Download download, HttpHead head, String name) {
        String first = download.headers().get(name);
        return first == null || head.value(name).map(first::equals).orElse(true);
    }

    private static boolean isEncoded(HttpHead head) {
        return head.value("Content-Encoding")
                .filter(coding -> !coding.isBlank() && !coding.equalsIgnoreCase("identity"))
                .isPresent();
    }
}
