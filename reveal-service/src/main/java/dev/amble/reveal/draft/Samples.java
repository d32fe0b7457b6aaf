package dev.amble.reveal.draft;

import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.message.Sample;
import dev.amble.common.text.Text;
import dev.amble.reveal.action.ActingLinks;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.records.ParsedBody;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** The pages that an inquiry has. Asking for another one ends this round of reasoning, until that page is fetched. */
final class Samples {
    private final IdentityHashMap<Sample, ParsedBody> parsed = new IdentityHashMap<>();
    private final Map<UUID, FindingFilter> filters = new HashMap<>();
    private final Reading.Inspect reading;
    private final Function<Document, Text> texts;
    private final ActingLinks acting;
    private final Instant now;
    private ZoneId zone;

    /** It has no requests when it is the browser that is needed. */
    static final class MissingException extends RuntimeException {
        final transient List<Request> requests;

        MissingException(List<Request> requests) {
            super(null, null, false, false);
            this.requests = requests;
        }
    }

    Samples(Reading.Inspect reading, Function<Document, Text> texts, ActingLinks acting, Instant now) {
        this.reading = reading;
        this.texts = texts;
        this.acting = acting;
        this.now = now;
        this.zone = reading.context().zone();
    }

    ZoneId zone() {
        return zone;
    }

    void readDatesIn(ZoneId sites) {
        zone = sites;
    }

    ParsedBody first() {
        return parse(reading.samples().get(0)).orElseThrow();
    }

    /** Nothing for a page that failed, that seems to act, or that no request is left for. */
    Optional<ParsedBody> fetch(Request request) {
        want(List.of(request));
        return fetched(request).flatMap(this::parse);
    }

    /** Has several pages fetched in one round. */
    void want(List<Request> requests) {
        List<Request> missing = requests.stream()
                .filter(request -> fetched(request).isEmpty() && acting.maySend(request))
                .limit(Math.max(0, reading.requestsLeft()))
                .toList();
        if (!missing.isEmpty()) throw new MissingException(missing);
    }

    /** Whether a run would follow this link of the page. */
    boolean mayFollow(ParsedBody page, Request link) {
        boolean samePath = link.url().path().equals(page.url().path()) && link.tier() == Tier.CRAWL;
        return acting.maySend(link) && (samePath || filter(page).keeps(link.url()));
    }

    private FindingFilter filter(ParsedBody page) {
        return filters.computeIfAbsent(
                page.asked().key(),
                key -> page.html()
                        .map(html -> new FindingFilter(acting, html))
                        .orElseGet(() -> new FindingFilter(acting, page.url())));
    }

    /** The list as a run would have it, without links that seem to act. */
    Finding.Listing listing(ParsedBody page, ListSpec list) {
        return (Finding.Listing) filter(page).apply(page.listing(list));
    }

    String whyMissing(Request request) {
        return fetched(request).map(Sample::failure).orElse("it was not asked for");
    }

    /** The first page as the browser built it, unless that failed. */
    Optional<ParsedBody> rendered() {
        if (from(Sample.Source.RENDERED).findAny().isEmpty()) throw new MissingException(List.of());
        return from(Sample.Source.RENDERED).findFirst().flatMap(this::parse);
    }

    Optional<String> browserFailure() {
        return from(Sample.Source.RENDERED).findFirst().map(Sample::failure);
    }

    /** What the first page's scripts fetched, in order. */
    List<ParsedBody> ofScripts() {
        return from(Sample.Source.SCRIPT)
                .flatMap(sample -> parse(sample).stream())
                .toList();
    }

    private Optional<Sample> fetched(Request request) {
        return from(Sample.Source.FETCHED)
                .filter(sample -> sample.request().key().equals(request.key()))
                .findFirst();
    }

    private Stream<Sample> from(Sample.Source source) {
        return reading.samples().stream().filter(sample -> sample.source() == source);
    }

    private Optional<ParsedBody> parse(Sample sample) {
        return Optional.ofNullable(sample.document())
                .map(document -> parsed.computeIfAbsent(
                        sample,
                        same -> new ParsedBody(texts.apply(document), sample.request(), document, now.atZone(zone))))
                .map(body -> body.in(zone));
    }
}
