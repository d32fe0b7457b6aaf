package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Capture;
import dev.amble.common.message.Document;
import dev.amble.common.message.Fetched;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.service.Outages;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.Locator;
import dev.amble.common.text.Text;
import dev.amble.reveal.action.ActingLinks;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.draft.Inspector;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.html.Css;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import dev.amble.reveal.page.SitemapReader;
import dev.amble.reveal.records.RecordReader;
import dev.amble.reveal.records.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The entry point for reading a body: picks the reader that the task asks for, and returns its finding. */
@Component
public final class Readers {
    private static final Logger LOG = LoggerFactory.getLogger(Readers.class);
    private static final int LONGEST_BLANK = 64 * 1024;

    private final BodyStore store;
    private final GalleryReader galleries;
    private final PictureBodies pictures;

    public Readers(BodyStore store, GalleryReader galleries, FeedReader feeds, DetailReader details) {
        this.store = store;
        this.galleries = galleries;
        this.pictures = new PictureBodies(store, galleries, feeds, details);
    }

    /**
     * Content that cannot be read gives {@link Finding.Unusable}.
     *
     * @throws StoreException when the store is down
     * @throws MissingBodyException when the store works but does not hold the body
     */
    public Finding read(Reading reading, Document document) {
        return read(reading, document, new ActingLinks(new ActionGuard(ActionRules.DEFAULT), document.url()));
    }

    /** The same, with {@code acting} to detect action links and record those skipped. */
    @Internal
    public Finding read(Reading reading, Document document, ActingLinks acting) {
        var records = new RecordReader(Clock.systemUTC());
        return guarded(document, body -> find(reading, body, acting, records), unusable -> unusable);
    }

    /** The same, but an error page or redirect stub sent with status 200 becomes a failure or a redirect. */
    public Outcome outcome(Fetched fetched) {
        Document document = fetched.document();
        ActingLinks acting = ActingLinks.of(fetched.task().terms());
        Instant requestedAt = fetched.attempt().startedAt();
        var records = new RecordReader(requestedAt, requireNonNullElse(fetched.firstCapturedAt(), requestedAt));
        passOnHints(fetched);
        return guarded(
                document,
                body -> acting.addTo(
                        new SoftFailures(fetched, body, find(fetched.task().reading(), body, acting, records))
                                .outcome()),
                unusable -> new Outcome.Read(document, unusable, fetched.sitemaps()));
    }

    private void passOnHints(Fetched fetched) {
        requireNonNullElse(fetched.places(), Map.<String, Locator>of()).forEach(store::hint);
        Optional.ofNullable(fetched.attempt().capture())
                .flatMap(Capture::placeOfBody)
                .ifPresent(place -> store.hint(fetched.document().body().sha256(), place));
    }

    private interface Use<T> {
        T of(StoredBody body) throws IOException;
    }

    private <T> T guarded(Document document, Use<T> use, Function<Finding.Unusable, T> otherwise) {
        String why;
        try {
            return Budget.within(() -> use.of(new StoredBody(store, document)));
        } catch (NoSuchFileException e) {
            throw new MissingBodyException(document.body(), e);
        } catch (Selector.SelectorParseException e) {
            why = "a CSS selector of the job is wrong: " + e.getMessage();
        } catch (OverLimitException e) {
            why = e.phrase();
        } catch (IOException e) {
            why = "cannot be read: " + requireNonNullElse(e.getMessage(), "it is cut short");
        } catch (StackOverflowError | OutOfMemoryError e) {
            why = "too large or too deeply nested to read";
        } catch (RuntimeException e) {
            if (Outages.passes(e)) throw e;
            LOG.atWarn().addKeyValue("host", document.url().host()).setCause(e).log("Cannot read a body");
            why = "cannot be read: " + e.getClass().getSimpleName();
        }
        return otherwise.apply(new Finding.Unusable(why));
    }

    private Finding find(Reading reading, StoredBody body, ActingLinks acting, RecordReader records)
            throws IOException {
        if (isEmpty(body) && !(reading instanceof Reading.StyleSheet || reading instanceof Reading.Asset)) {
            return RecordReader.pastLastPage(reading).orElse(new Finding.Unusable("the answer is empty", true));
        }
        if (reading instanceof Reading.Inspect inspect) {
            return Inspector.read(inspect, body.document(), this::text, acting, Instant.now());
        }
        if (signedOut(reading, body)) return new Finding.SignedOut();
        FindingFilter filter = hasMarkup(reading, body)
                ? new FindingFilter(acting, body.html())
                : new FindingFilter(acting, body.url());
        Finding finding = filter.apply(read(reading, body, filter, records));
        return BodyLimits.checked(new RecordPictures(galleries, body, filter).addTo(finding, reading));
    }

    private Text text(Document document) {
        try {
            return new StoredBody(store, document).text();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean hasMarkup(Reading reading, StoredBody body) {
        boolean records = reading instanceof Reading.Listing || reading instanceof Reading.Fields;
        return body.isPage()
                && !(reading instanceof Reading.Sitemap)
                && !(records && body.size() > SoftFailures.LONGEST_PARSED_TWICE);
    }

    private Finding read(Reading reading, StoredBody body, FindingFilter filter, RecordReader records)
            throws IOException {
        if (reading instanceof Reading.Page page) return new PageBodies(body, filter).read(page);
        if (reading instanceof Reading.Sitemap) return SitemapReader.read(body.open(), body.url());
        if (reading instanceof Reading.Gallery gallery) return pictures.gallery(gallery, body, filter);
        if (reading instanceof Reading.StyleSheet sheet) return pictures.styleSheet(sheet, body);
        if (reading instanceof Reading.Original original) return pictures.original(original, body, filter);
        if (reading instanceof Reading.Files files) return new FileBodies(body, filter).fileOrLinks(files);
        if (reading instanceof Reading.Asset) return new FileBodies(body, filter).asset();
        try {
            return reading instanceof Reading.Listing listing
                    ? records.listing(
                            listing, body.text(), body.url(), body.document().next())
                    : records.fields((Reading.Fields) reading, body.text(), body.url());
        } catch (UnreadableException e) {
            return new Finding.Unusable(e.phrase());
        }
    }

    /** A body counts as empty if it has only whitespace, a byte order mark, or zero bytes. */
    static boolean isEmpty(StoredBody body) throws IOException {
        if (body.size() > LONGEST_BLANK) return false;
        try (InputStream bytes = body.open()) {
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                if (next > ' ' && next != 0xEF && next != 0xBB && next != 0xBF) return false;
            }
        }
        return true;
    }

    private static boolean signedOut(Reading reading, StoredBody body) throws IOException {
        String selector = signedOutSelector(reading);
        return selector != null
                && body.isPage()
                && !Css.select(body.html().document(), selector).isEmpty();
    }

    private static @Nullable String signedOutSelector(Reading reading) {
        if (reading instanceof Reading.Page page) return page.signedOut();
        if (reading instanceof Reading.Gallery gallery) return gallery.signedOut();
        if (reading instanceof Reading.Original original) return original.signedOut();
        if (reading instanceof Reading.Files files) return files.signedOut();
        if (reading instanceof Reading.Listing listing) return listing.context().signedOut();
        if (reading instanceof Reading.Fields fields) return fields.context().signedOut();
        return null;
    }
}
