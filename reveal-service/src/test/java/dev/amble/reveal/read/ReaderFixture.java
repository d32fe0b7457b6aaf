package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.JobParser;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Pace;
import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Attempt;
import dev.amble.common.message.Document;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.rules.PlatformRules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Reads a body that is in hand, as the service reads one from the store. */
public final class ReaderFixture {
    public static final WebUrl URL = WebUrl.of("https://site.example/dir/page");
    public static final Reading PAGE = new Reading.Page(false, null);
    public static final Reading SITEMAP = new Reading.Sitemap();
    public static final Reading GALLERY = new Reading.Gallery(null, 200, null);
    public static final Reading ORIGINAL = new Reading.Original(WebUrl.of("https://site.example/a.png"), null, null);

    private static final PlatformRules RULES = new PlatformRules();
    private static final GalleryReader GALLERIES = new GalleryReader(RULES);

    private ReaderFixture() {}

    public static Finding read(Reading reading, String body) {
        return read(reading, body.getBytes(UTF_8), "text/html; charset=utf-8");
    }

    public static Finding read(Reading reading, byte[] body, @Nullable String type) {
        return readers(body).read(reading, document(body, type));
    }

    /** What a task of a run with these rules ends in. */
    public static Outcome outcome(Reading reading, String text, ActionRules rules) {
        byte[] body = text.getBytes(UTF_8);
        var terms = new Terms("run", 1, URL, Pace.DEFAULT, ZoneOffset.UTC, 0, false, Instant.EPOCH, rules, null);
        var task = new Order.Task(
                new Ticket(1, 1),
                1,
                Request.get(URL, null, Tier.CRAWL, Request.Wants.PAGE),
                terms,
                reading,
                null,
                false);
        var attempt = new Attempt(new UUID(0, 0), URL, Tier.CRAWL, Instant.EPOCH, 0, 0, 200, body.length, null, "test");
        return readers(body)
                .outcome(new Fetched(task, document(body, "text/html; charset=utf-8"), List.of(), attempt, 0));
    }

    private static Readers readers(byte[] body) {
        return new Readers(new OneBody(body), GALLERIES, new FeedReader(GALLERIES, RULES), new DetailReader(RULES));
    }

    private static Document document(byte[] body, @Nullable String type) {
        return new Document(URL, new BodyRef("0".repeat(64), body.length), type, null, null);
    }

    /** A list of {@code li} entries, each with a page. */
    public static Reading linkedRecords() {
        return listing("seeds: site.example\nlist: {item: li, link: a@href}\nfields: {a: h1}");
    }

    /** A list whose entries have the one field {@code a}, which is given as YAML. */
    static Reading records(String item, String field) {
        return listing("seeds: site.example\nlist: {item: '" + item + "'}\nfields:\n  a: " + field);
    }

    private static Reading listing(String job) {
        ListSpec list =
                ((Recipe.Records) JobParser.parse(job, Clock.systemUTC()).recipe()).list();
        return new Reading.Listing(
                list,
                Request.of(URL, "GET", null, null, Tier.CRAWL),
                Json.MAPPER.createObjectNode(),
                new Reading.Context(ZoneOffset.UTC, null, false));
    }

    /** The piece so many times, with a count in place of each {@code #}. */
    static String counted(String piece, int times) {
        return IntStream.range(0, times)
                .mapToObj(n -> piece.replace("#", "" + n))
                .collect(Collectors.joining());
    }

    static byte[] gzipped(byte[] plain) {
        var zipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(zipped)) {
            gzip.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return zipped.toByteArray();
    }

    private record OneBody(byte[] bytes) implements BodyStore {
        @Override
        public BodyRef put(InputStream more) {
            throw new UnsupportedOperationException();
        }

        @Override
        public InputStream open(BodyRef body) {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public long freeBytes() {
            return 0;
        }
    }
}
