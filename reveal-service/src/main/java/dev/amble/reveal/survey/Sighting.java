package dev.amble.reveal.survey;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One picture found on a page, with its other versions and its link.
 *
 * @param versions the other URLs that the page gives for it
 * @param link the page that it links to, of any kind
 */
public record Sighting(
        Tile tile, List<Version> versions, @Nullable WebUrl link) {
    public Figure figure() {
        return tile.figure();
    }

    public WebUrl shown() {
        return figure().shown();
    }

    public boolean offersFull() {
        return versions.stream().anyMatch(Version::full);
    }

    public Stream<WebUrl> addresses() {
        return Stream.concat(Stream.of(shown()), versions.stream().map(Version::url));
    }

    /** The version on display, as one among the others. */
    public Version shownVersion() {
        Grade grade = figure().kind() == Figure.Kind.LINK ? Grade.LARGE : Grade.PLAIN;
        Source.Evidence evidence = figure().kind() == Figure.Kind.LINK ? Source.Evidence.LINK : Source.Evidence.SHOWN;
        Version version = Version.of(shown(), evidence, grade, figure().file().width());
        return figure().layout().known() ? version.rankedAs(figure().layout().longer()) : version;
    }

    Sighting with(List<Version> others) {
        return new Sighting(tile, others, link);
    }
}
