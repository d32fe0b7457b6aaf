package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import java.net.URL;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads bodies by the list of a job, as the service would after both had been through JSON. */
final class RecordsFixture {
    static final WebUrl URL = WebUrl.of("https://example.com/board/list");

    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-12-25T07:20:00Z"), ZoneOffset.UTC);

    private final RecordReader reader = new RecordReader(CLOCK);
    private final ListSpec list;
    private final Reading.Context context;

    RecordsFixture(String job) {
        this(job, false);
    }

    RecordsFixture(String job, boolean explain) {
        Job parsed = Json.read(Json.write(JobParser.parse("seeds: example.com\n" + job, CLOCK)), Job.class);
        list = ((Recipe.Records) parsed.recipe()).list();
        context = new Reading.Context(ZoneId.of("Asia/Seoul"), null, explain);
    }

    Finding.Listing listing(String body) {
        return listing(new Text(body, UTF_8), URL);
    }

    Finding.Listing listing(Text body, WebUrl url) {
        Request request = Request.of(url, list.method(), list.body(), null, Tier.CRAWL);
        return reader.listing(new Reading.Listing(list, request, Json.MAPPER.createObjectNode(), context), body, url);
    }

    Entry entry(String body) {
        return listing(body).entries().get(0);
    }

    Entry filled(Entry entry, String body) {
        var reading = new Reading.Fields(list, entry, Json.MAPPER.createObjectNode(), context);
        return reader.fields(
                        reading,
                        new Text(body, UTF_8),
                        requireNonNull(entry.link()).url())
                .entry();
    }

    /** Such as "GET /a?b" or "POST /a b=1". */
    static String line(@Nullable Request request) {
        if (request == null) return "none";
        String body = request.payload() == null
                ? ""
                : " " + new String(request.payload().bytes(), UTF_8);
        return request.method() + " " + request.url().toString().replace("https://example.com", "") + body;
    }
}
