package dev.amble.reveal.signal;

import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.stream.Stream;

/** The versions that the page's embedded data lists together with the one on show. */
record DataSignal(EmbeddedData data) implements Signal {
    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        return data.naming(tile.figure().shown()).stream().flatMap(picture -> picture.versions().stream());
    }
}
