package dev.amble.reveal.read;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.InlineFile;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.message.Reading;
import dev.amble.common.rule.Rule;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.ImageElements;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.picture.PictureReader;
import dev.amble.reveal.survey.Selection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Stores the pictures that a page holds in {@code data:} addresses, and makes candidates of them. */
record InlinePictures(BodyStore store, Html page, Document document, Reading.Gallery reading) {
    /** In characters. Icons and blurred previews are shorter. */
    private static final int SHORTEST = 2000;

    private static final int MOST = 500;
    private static final Pattern START = Pattern.compile("(?i)data:image/(?!svg)[\\w.+-]++;base64,");

    Finding.Gallery addTo(Finding.Gallery gallery) throws IOException {
        List<Element> images = page.document().getElementsByTag("img").stream()
                .filter(image -> image.attr("src").length() >= SHORTEST
                        && START.matcher(image.attr("src")).lookingAt())
                .filter(image -> ImageElements.at(image, page).isEmpty())
                .toList();
        if (images.isEmpty()) return gallery;
        Selection selection = Selection.of(page, reading.select());
        var margins = new Margins(page);
        boolean anywhere = !selection.whole() || reading.keep().contains(Rule.PLACE_MARGIN.id());
        List<Candidate> candidates = new ArrayList<>(gallery.candidates());
        List<LeftOut> leftOut = new ArrayList<>(gallery.leftOut());
        for (Element image : images) {
            if (!selection.holds(image)) {
                leftOut.add(LeftOut.by(Rule.USER_UNSELECTED, idOf(image), "it is outside the job's selector"));
            } else if (!anywhere && margins.hold(image)) {
                leftOut.add(LeftOut.by(Rule.PLACE_MARGIN, idOf(image), "it is in a header, footer, menu or sidebar"));
            } else if (candidates.size() - gallery.candidates().size() == MOST) {
                leftOut.add(
                        LeftOut.by(Rule.PICTURE_UNLISTED, document.url(), "it has over " + MOST + " data: pictures"));
                break;
            } else {
                candidate(image)
                        .ifPresentOrElse(
                                candidates::add,
                                () -> leftOut.add(LeftOut.by(Rule.FILE_FAILED, idOf(image), "its data is damaged")));
            }
        }
        return gallery.withPictures(candidates, leftOut);
    }

    /** A picture is known by a URL. This one is never requested. */
    private WebUrl idOf(Element image) {
        return WebUrl.of(document.url()
                .http()
                .newBuilder()
                .addQueryParameter("picture", nameOf(image))
                .toString());
    }

    private static String nameOf(Element image) {
        return "inline-" + Digests.key(image.attr("src")).toString().substring(0, 8);
    }

    private Optional<Candidate> candidate(Element image) throws IOException {
        String address = image.attr("src");
        byte[] bytes;
        try {
            bytes = Base64.getMimeDecoder().decode(address.substring(address.indexOf(',') + 1));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
        if (!(PictureReader.raster(() -> new ByteArrayInputStream(bytes), bytes.length)
                        .orElse(null)
                instanceof Finding.Picture picture)) {
            return Optional.empty();
        }
        BodyRef body = store.put(new ByteArrayInputStream(bytes));

        var file = new Document(
                document.url(), body, picture.mediaType(), null, null, null, nameOf(image) + "." + picture.extension());
        var decision = new PictureDecision(Rule.PAGE_SHOWS.id(), "the page holds it in a data: address", 0);
        return Optional.of(new Candidate(
                idOf(image),
                picture.longerSide(),
                List.of(),
                null,
                Html.caption(image.attr("alt")),
                false,
                false,
                decision,
                new InlineFile(file, picture)));
    }
}
