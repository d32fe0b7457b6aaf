package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.markup.CssReferences;
import dev.amble.common.media.FileExtensions;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.file.FileTypeDetector;
import dev.amble.reveal.limit.Budget;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the bodies of a {@code files} job, and the assets of pages. */
record FileBodies(StoredBody body, FindingFilter filter) {
    Finding fileOrLinks(Reading.Files reading) throws IOException {
        var links = new FileLinksReader(reading.types(), filter);
        if (isAttachment(body.document())) return FileTypeDetector.of(body.head(), body.document());
        if (body.isFeed()) return links.feed(body.text(), body.url());
        return body.isPage() ? links.page(body.html()) : FileTypeDetector.of(body.head(), body.document());
    }

    /** Browsers apply a style sheet only if it is declared as one, so its bytes are not asked. */
    Finding asset() throws IOException {
        String declared = requireNonNullElse(body.document().contentType(), "").toLowerCase(Locale.ROOT);
        if (declared.contains("css") || (body.url().extension().equals("css") && !body.isPage())) return styleSheet();
        if (declared.contains("script")) return new Finding.File("text/javascript", "js", List.of());
        return body.isPage()
                ? new Finding.Unusable("a page came in place of a picture, font or script")
                : FileTypeDetector.of(body.head(), body.document());
    }

    /** A page is a file only where the site names it as one. Error pages often keep the name of the file that failed. */
    private static boolean isAttachment(Document document) {
        String extension = FileExtensions.of(requireNonNullElse(document.fileName(), ""));
        return extension.equals("xml") || extension.startsWith("htm");
    }

    private Finding styleSheet() throws IOException {
        Set<WebUrl> needs = new LinkedHashSet<>();
        if (body.size() > 0) {
            CssReferences.rewrite(body.text().content(), address -> {
                Budget.check();
                if (address.length() <= WebUrl.LONGEST) {
                    body.url().resolve(address).map(Budget::hold).ifPresent(needs::add);
                }
                return address;
            });
        }
        return new Finding.File(
                "text/css", "css", needs.stream().filter(filter::keepsFile).toList());
    }
}
