package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.gallery.GalleryReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds to each record's entry what its page says about the pictures in its fields, so that their originals can be found. */
final class RecordPictures {
    private static final Reading.Gallery EVERY_PICTURE = new Reading.Gallery("img, a", 0, null);

    private final GalleryReader galleries;
    private final StoredBody body;
    private final FindingFilter filter;
    private final Map<String, Candidate> byAddress = new HashMap<>();

    RecordPictures(GalleryReader galleries, StoredBody body, FindingFilter filter) {
        this.galleries = galleries;
        this.body = body;
        this.filter = filter;
    }

    Finding addTo(Finding finding, Reading reading) throws IOException {
        if (finding instanceof Finding.Listing listing
                && reading instanceof Reading.Listing asked
                && read(asked.list())) {
            return withPictures(listing);
        }
        if (finding instanceof Finding.Filled filled && reading instanceof Reading.Fields asked && read(asked.list())) {
            List<Candidate> fromList = requireNonNullElse(asked.entry().pictures(), List.of());
            return new Finding.Filled(withPictures(filled.entry(), fromList), filled.scripted());
        }
        return finding;
    }

    /** Reads the page's pictures if the list needs them, and returns whether it does. */
    private boolean read(ListSpec list) throws IOException {
        if (!hasImageField(list)) return false;
        if (body.isPage()) {
            for (Candidate picture :
                    ((Finding.Gallery) filter.apply(galleries.read(body.html(), EVERY_PICTURE))).candidates()) {
                byAddress.put(picture.shown().toString(), picture);
                picture.better()
                        .forEach(source -> byAddress.putIfAbsent(source.url().toString(), picture));
            }
        }
        return true;
    }

    private static boolean hasImageField(ListSpec list) {
        return list.fields().stream().anyMatch(field -> field.type() == FieldSpec.Type.IMAGE)
                || list.follow().stream().anyMatch(RecordPictures::hasImageField);
    }

    private Finding.Listing withPictures(Finding.Listing listing) {
        return listing.withEntries(listing.entries().stream()
                .map(entry -> withPictures(entry, List.of()))
                .toList());
    }

    private Entry withPictures(Entry entry, List<Candidate> earlier) {
        Stream<Candidate> named = entry.fields()
                .valueStream()
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .flatMap(value -> Stream.ofNullable(byAddress.get(value.stringValue(""))));
        return entry.withPictures(
                Stream.concat(earlier.stream(), named).distinct().toList(),
                entry.follow().stream().map(this::withPictures).toList());
    }
}
