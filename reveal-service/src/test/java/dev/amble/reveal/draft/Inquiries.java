package dev.amble.reveal.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.action.ActionGuard;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.message.Sample;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.ActingLinks;
import dev.amble.reveal.records.RecordReader;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Answers an inquiry as the ring would, from a function in place of a site, and runs the job that results. */
final class Inquiries {
    static final Instant NOW = Instant.parse("2026-12-25T07:20:00Z");

    final List<Request> requested = new ArrayList<>();

    private final Map<String, String> bodies = new HashMap<>();
    private final Function<Request, String> site;
    private final WebUrl seed;
    private String rendered;
    private List<Request> ofScripts = List.of();

    /** @param site gives null for a 404 */
    Inquiries(String seed, Function<Request, String> site) {
        this.seed = WebUrl.of(seed);
        this.site = site;
    }

    /** What the browser would build, and fetch in doing so. */
    Inquiries inBrowser(String page, String... paths) {
        rendered = page;
        ofScripts = Stream.of(paths)
                .map(path -> Request.of(seed.resolve(path).orElseThrow(), "GET", null, seed, Tier.DETAIL))
                .toList();
        return this;
    }

    DraftReport draft(String... examples) {
        return ask(new Inquiry.Draft("job", List.of(examples)), ZoneOffset.UTC).draft();
    }

    MendReport mend(String yaml, List<Entry> records) {
        List<Inquiry.Known> known = records.stream().map(Inquiries::known).toList();
        return ask(
                        new Inquiry.Mend(list(job(yaml)), Recipe.Render.NEVER, known),
                        job(yaml).zone())
                .mend();
    }

    /** Every entry of every page, valid or not, each once. */
    List<Entry> run(String yaml) {
        Job job = job(yaml);
        ListSpec list = list(job);
        var reader = new RecordReader(Clock.fixed(NOW, ZoneOffset.UTC));
        var context = new Reading.Context(job.zone(), null, false);
        ObjectNode none = Json.MAPPER.createObjectNode();
        Map<String, Entry> records = new LinkedHashMap<>();
        Request page = Request.of(WebUrl.of(job.seeds().get(0)), list.method(), list.body(), null, Tier.CRAWL);
        for (int pages = 0; page != null && site.apply(page) != null && pages < 20; pages++) {
            Finding.Listing listing = reader.listing(
                    new Reading.Listing(list, page, none, context), new Text(site.apply(page), UTF_8), page.url());
            for (Entry entry : listing.entries()) {
                Request link = entry.link();
                records.put(
                        key(entry),
                        link == null
                                ? entry
                                : reader.fields(
                                                new Reading.Fields(list, entry, none, context),
                                                new Text(site.apply(link), UTF_8),
                                                link.url())
                                        .entry());
            }
            page = listing.next();
        }
        return List.copyOf(records.values());
    }

    private static String key(Entry entry) {
        return entry.link() == null
                ? entry.fields().toString()
                : requireNonNullElse(entry.linkKey(), entry.link().linkKey());
    }

    private static Inquiry.Known known(Entry record) {
        ObjectNode fields = Json.MAPPER.createObjectNode();
        record.fields().forEachEntry((name, value) -> fields.set(name, Inquiry.Known.shortened(value)));
        Entry.Listed date = record.date();
        return new Inquiry.Known(
                "items",
                key(record),
                key(record),
                null,
                fields,
                date == null ? null : date.from(),
                date == null ? null : date.until());
    }

    private static Job job(String yaml) {
        return JobParser.parse(yaml, Clock.fixed(NOW, ZoneOffset.UTC));
    }

    private static ListSpec list(Job job) {
        return ((Recipe.Records) job.recipe()).list();
    }

    private Finding.Inspected ask(Inquiry inquiry, ZoneId zone) {
        Request first = Request.of(seed, "GET", null, null, Tier.CRAWL);
        List<Sample> samples = new ArrayList<>(List.of(fetch(Sample.Source.FETCHED, first)));
        while (true) {
            var reading = new Reading.Inspect(
                    inquiry, samples, first, true, 13 - requested.size(), new Reading.Context(zone, null, false));
            Finding.Inspected found = Inspector.read(
                    reading,
                    samples.get(0).document(),
                    document -> new Text(bodies.get(document.body().sha256()), UTF_8),
                    new ActingLinks(new ActionGuard(ActionRules.DEFAULT), seed),
                    NOW);
            if (found.draft() != null || found.mend() != null) return found;
            found.wanted().forEach(request -> samples.add(fetch(Sample.Source.FETCHED, request)));
            if (found.browse()) {
                ofScripts.forEach(request -> samples.add(fetch(Sample.Source.SCRIPT, request)));
                samples.add(sample(Sample.Source.RENDERED, first, requireNonNullElse(rendered, site.apply(first))));
            }
        }
    }

    private Sample fetch(Sample.Source source, Request request) {
        requested.add(request);
        return sample(source, request, site.apply(request));
    }

    private Sample sample(Sample.Source source, Request request, String body) {
        if (body == null) return new Sample(source, request, null, "answered 404");
        String name = "%064d".formatted(bodies.size());
        bodies.put(name, body);
        return new Sample(
                source, request, new Document(request.url(), new BodyRef(name, body.length()), null, null, null), null);
    }
}
