package dev.amble.reveal.gallery;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.rules.PlatformRules;
import java.util.List;
import org.springframework.stereotype.Component;

/** Reads a page for an {@code images} job. */
@Component
public final class GalleryReader {
    private final PlatformRules rules;

    public GalleryReader(PlatformRules rules) {
        this.rules = rules;
    }

    public Finding.Gallery read(Html page, Reading.Gallery reading) {
        List<Candidate> candidates =
                page.document().select(requireNonNullElse(reading.select(), "body")).select("img[src]").stream()
                        .flatMap(img -> page.resolve(img.attr("src")).stream())
                        .distinct()
                        .map(shown -> new Candidate(shown, 0, rules.guesses(shown), null, "", false))
                        .toList();
        return new Finding.Gallery(page.title(), candidates, null, List.of(), List.of(), page.scripted());
    }
}
