package dev.amble.reveal.signal;

import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.List;
import java.util.stream.Stream;

/** One way in which a page names other versions of a picture. */
public interface Signal {
    Stream<Version> versions(Tile tile, Html page);

    /** Every signal. Of versions that rank alike, that of the earlier signal is tried first. */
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
