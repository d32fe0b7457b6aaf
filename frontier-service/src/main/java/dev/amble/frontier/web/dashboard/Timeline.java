package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Tier;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A period of one host's requests, a row for each tier. Positions are percentages of the width, so that the drawing
 * fits any screen without scaling its text.
 *
 * @param cut whether requests before {@code from} were left out
 */
record Timeline(Instant from, long requests, List<Row> rows, List<Tick> ticks, boolean cut) {
    static final int MOST_REQUESTS = 90;
    private static final int MOST_TICKS = 7;
    private static final long LEAST_SPAN_MILLIS = 60_000;
    private static final List<Long> STEP_SECONDS = List.of(1L, 2L, 5L, 10L, 15L, 30L, 60L, 120L, 300L, 600L, 1800L);

    record Request(
            Tier tier,
            String url,
            Instant startedAt,
            long durationMs,
            @Nullable Integer status) {}

    /** {@code closest} is the least time between two of its starts. */
    record Row(Tier tier, List<Mark> marks, @Nullable Duration closest) {
        String name() {
            return switch (tier) {
                case CRAWL -> "pages";
                case DETAIL -> "items’ pages";
                case FILE -> "files";
            };
        }
    }

    record Mark(double x, double width, boolean failed, String label) {}

    record Tick(double x, String label) {}

    /** From a host's latest requests, newest first: at least one, and one more than fits if there are that many. */
    static Timeline of(List<Request> latest) {
        Instant last = latest.get(0).startedAt();
        long reach = Math.max(LEAST_SPAN_MILLIS, 2 * MOST_REQUESTS * medianGap(latest));
        // A long pause would compress all other requests into one line, so the timeline begins after it.
        List<Request> shown = latest.stream()
                .limit(MOST_REQUESTS)
                .filter(request -> millis(request.startedAt(), last) <= reach)
                .sorted(Comparator.comparing(Request::startedAt))
                .toList();
        Instant from = shown.get(0).startedAt();
        double span = 1.02 * Math.max(1000, millis(from, last));
        List<Row> rows = Stream.of(Tier.values())
                .map(tier -> row(
                        tier,
                        shown.stream().filter(request -> request.tier() == tier).toList(),
                        from,
                        span))
                .toList();
        return new Timeline(from, shown.size(), rows, ticks(span), shown.size() < latest.size());
    }

    private static Row row(Tier tier, List<Request> requests, Instant from, double span) {
        List<Mark> marks = new ArrayList<>();
        for (Request request : requests) {
            double x = 100 * millis(from, request.startedAt()) / span;
            int status = requireNonNullElse(request.status(), 0);
            String label = "%s\n%s after %d ms"
                    .formatted(request.url(), status == 0 ? "no answer" : status, request.durationMs());
            marks.add(new Mark(
                    x, Math.min(100 - x, 100 * request.durationMs() / span), status == 0 || status >= 400, label));
        }
        return new Row(
                tier,
                marks,
                gaps(requests).min(Long::compare).map(Duration::ofMillis).orElse(null));
    }

    private static List<Tick> ticks(double span) {
        double least = span / 1000 / MOST_TICKS;
        long step = STEP_SECONDS.stream()
                .filter(seconds -> seconds >= least)
                .findFirst()
                .orElse(3600 * (long) Math.ceil(least / 3600));
        return Stream.iterate(0L, seconds -> seconds * 1000 < 0.95 * span, seconds -> seconds + step)
                .map(seconds -> new Tick(100_000 * seconds / span, step < 60 ? seconds + " s" : seconds / 60 + " min"))
                .toList();
    }

    private static long medianGap(List<Request> requests) {
        List<Long> gaps = gaps(requests).sorted().toList();
        return gaps.isEmpty() ? 0 : gaps.get((gaps.size() - 1) / 2);
    }

    private static Stream<Long> gaps(List<Request> requests) {
        return IntStream.range(1, requests.size())
                .mapToObj(n -> Math.abs(
                        millis(requests.get(n - 1).startedAt(), requests.get(n).startedAt())));
    }

    private static long millis(Instant from, Instant until) {
        return Duration.between(from, until).toMillis();
    }
}
