package dev.amble.reveal.read;

import dev.amble.common.message.Finding;
import dev.amble.common.message.FormLinks;
import dev.amble.common.message.Reading;
import dev.amble.common.store.BodyStore;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.action.FormLinkReader;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.gallery.StyleSheets;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.picture.PictureReader;
import java.io.IOException;

/** Reads the bodies of an {@code images} job: galleries, their style sheets, and what may be an original. */
record PictureBodies(BodyStore store, GalleryReader galleries, FeedReader feeds, DetailReader details) {
    Finding gallery(Reading.Gallery reading, StoredBody body, FindingFilter filter) throws IOException {
        if (body.isFeed()) return feeds.read(body.text(), body.url(), reading);
        if (!body.isPage()) return picture(body);
        Finding.Gallery gallery = new InlinePictures(store, body.html(), body.document(), reading)
                .addTo(galleries.read(body.html(), reading));
        FormLinks forms = gallery.next() == null ? FormLinkReader.read(body.html(), filter) : null;
        return forms == null || forms.next() == null ? gallery : gallery.withNext(forms.next());
    }

    Finding styleSheet(Reading.StyleSheet reading, StoredBody sheet) throws IOException {
        Html page = new StoredBody(store, reading.page()).html();
        StyleSheets.apply(sheet.text().content(), sheet.url(), page);
        return galleries.read(page, reading.gallery());
    }

    Finding original(Reading.Original reading, StoredBody body, FindingFilter filter) throws IOException {
        if (!body.isPage()) return picture(body);
        Finding.Detail detail = details.read(body.html(), reading.shown());
        return detail.album() && reading.asAlbum() != null ? gallery(reading.asAlbum(), body, filter) : detail;
    }

    private static Finding picture(StoredBody body) throws IOException {
        if (body.isDrawing()) return PictureReader.drawing(body::open);
        return PictureReader.raster(body::open, body.size()).orElseGet(() -> body.unusableAs("a page or a picture"));
    }
}
