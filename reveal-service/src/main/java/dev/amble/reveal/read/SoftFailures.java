package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Fetched;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.PictureName;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.RobotsMeta;
import dev.amble.reveal.records.RecordReader;
import dev.amble.reveal.standin.LoginRedirect;
import dev.amble.reveal.standin.SoftErrorDetector;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Detects failures and redirects that were sent with status 200, and turns a finding into an outcome. */
record SoftFailures(Fetched fetched, StoredBody body, Finding finding) {
    private static final int LONGEST_PLAIN_NOTICE = 1024;
    /** The record reader does not share its parse tree, and a larger page is not worth parsing twice. */
    static final int LONGEST_PARSED_TWICE = 2 * 1024 * 1024;

    private static final Pattern JSON_ERROR = Pattern.compile(
            "\\s*+\\{(\\s*+\"\\w++\"\\s*+:[^,\\[{]*+,){0,4}\\s*+\"errors?\"\\s*+:\\s*+(\"[^\"]|true|\\{\\s*+\"|\\[\\s*+[\"{])");

    Outcome outcome() throws IOException {
        var read = new Outcome.Read(fetched.document(), finding, fetched.sitemaps());
        if (reading() instanceof Reading.Sitemap
                || reading() instanceof Reading.StyleSheet
                || reading() instanceof Reading.Asset
                || finding instanceof Finding.SignedOut) {
            return read;
        }
        if (finding instanceof Finding.Unusable unusable && unusable.damaged()) {
            return SoftErrorDetector.damaged(unusable.why());
        }
        if (Readers.isEmpty(body) || finding instanceof Finding.Picture || finding instanceof Finding.Sitemap) {
            return read;
        }
        if (!body.isPage()) return plainNotice().orElse(read);
        boolean records = reading() instanceof Reading.Listing || reading() instanceof Reading.Fields;
        if (records ? body.size() > LONGEST_PARSED_TWICE : finding instanceof Finding.Unusable) return read;
        Optional<Outcome> softError = holdsWhatWasWanted() ? Optional.empty() : softError();
        return softError.isPresent()
                ? softError.get()
                : new Outcome.Read(RobotsMeta.addTo(fetched.document(), body.html()), finding, fetched.sitemaps());
    }

    private Optional<Outcome> plainNotice() throws IOException {
        if (body.size() > LONGEST_PLAIN_NOTICE || holdsWhatWasWanted()) return Optional.empty();
        if (reading() instanceof Reading.Listing
                && JSON_ERROR.matcher(body.text().content()).lookingAt()) {
            String why =
                    "an error came in its place: " + Html.caption(body.text().content());
            return Optional.of(Outcome.Failed.forNow(Reason.Cause.ERROR_PAGE, why));
        }
        return body.mediaType().equals("text/plain") ? softError() : Optional.empty();
    }

    private Optional<Outcome> softError() throws IOException {
        WebUrl asked = reading() instanceof Reading.Page wanted ? requireNonNullElse(wanted.asked(), body.url()) : null;
        boolean forPictures = reading() instanceof Reading.Gallery || reading() instanceof Reading.Original;
        Html page = body.html();
        boolean newCookie = fetched.cookieVersion() > fetched.task().terms().cookieVersion();
        Optional<Outcome> softError = SoftErrorDetector.of(
                        page, asked, fetched.document().body(), forPictures)
                .filter(outcome -> !endsTheList(outcome))
                .or(() -> newCookie ? SoftErrorDetector.reload(page) : Optional.empty());
        boolean signedIn = fetched.task().terms().actionRules().signedIn();
        return signedIn ? LoginRedirect.of(page, softError.orElse(null)).or(() -> softError) : softError;
    }

    /** With {@code pageParam}, a blank page ends the list. */
    private boolean endsTheList(Outcome softError) {
        return softError instanceof Outcome.Failed failed
                && failed.why().cause() == Reason.Cause.DAMAGED
                && RecordReader.pastLastPage(reading()).isPresent();
    }

    /** A list with entries, or a detail page that shows its picture, is never an error page, whatever its title. */
    private boolean holdsWhatWasWanted() {
        if (reading() instanceof Reading.Listing asked && finding instanceof Finding.Listing listing) {
            return asked.list().item() != null && !listing.entries().isEmpty();
        }
        if (finding instanceof Finding.File) {
            return !body.isPage() && fetched.document().fileName() != null;
        }
        if (finding instanceof Finding.FileLinks links) return !links.files().isEmpty();
        return reading() instanceof Reading.Original original
                && finding instanceof Finding.Detail detail
                && detail.sources().stream().anyMatch(source -> PictureName.kin(source.url(), original.shown()));
    }

    private Reading reading() {
        return fetched.task().reading();
    }
}
