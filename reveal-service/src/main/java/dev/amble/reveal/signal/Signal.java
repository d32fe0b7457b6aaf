package dev.amble.reveal.signal;

import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.List;
import java.util.stream.Stream;

/** A source of larger versions of a picture in a page's markup, such as srcset or a surrounding link. */
public interface Signal {
    Stream<Version> versions(Tile tile, Html page);

    /** All signals. Between versions of equal rank, the earlier signal's is tried first. */
    static List<Signal> all(EmbeddedData data) {
        return List.of(
                new AttributeSignal(),
                new LinkSignal(),
                new HandlerSignal(),
                new SrcsetSignal(),
                new NoscriptSignal(),
                new DataSignal(data));
    }
}
