package dev.amble.frontier.kind.files;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.links.LinkYields;
import dev.amble.frontier.links.SeedScope;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.policy.UnitFacts;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a files unit keeps between transactions. */
@Internal
@Stored
public final class FilesState {
    /** Where the seed's redirects led. */
    @Nullable
    WebUrl arrival;

    /** If so, its links are followed only within its part of the site, and by what they give. */
    boolean seedOffersFiles;

    LinkYields yields = new LinkYields();

    /** Kept only for a job with {@code maxBytes}. */
    Map<String, Long> bytesByHost = new HashMap<>();

    FilesState copy() {
        var copy = new FilesState();
        copy.arrival = arrival;
        copy.seedOffersFiles = seedOffersFiles;
        copy.yields = yields.copy();
        copy.bytesByHost.putAll(bytesByHost);
        return copy;
    }

    SeedScope scope(UnitFacts unit) {
        WebUrl top = requireNonNullElse(arrival, unit.seed());
        return new SeedScope(unit.plan(), unit.seed(), top.host(), new SitePart(top));
    }
}
