package dev.amble.frontier.kind.images;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.amble.common.Internal;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.links.LinkYields;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** What an images unit keeps between transactions, beside its candidates. It is stored as one flat object. */
@Internal
@Stored
public final class ImagesState {
    Lessons lessons = new Lessons();

    /** Thumbnail-to-original mappings that have been seen once. A second sighting makes a rule. */
    List<UUID> sightings = new ArrayList<>();

    @JsonUnwrapped
    PagingState paging = new PagingState();

    @JsonUnwrapped
    ClickState clicking = new ClickState();

    @JsonUnwrapped
    RepeatedFiles files = new RepeatedFiles();

    LinkYields yields = new LinkYields();
    LinkRenewal renewal = new LinkRenewal();

    /** The pictures that a dry run would have saved. */
    long listed;

    int detailPages;
    boolean browserMissing;

    /** Candidates that have not ended. They are counted anew before links leave the backlog, so it is not stored. */
    @JsonIgnore
    long inHand;

    ImagesState copy() {
        var copy = new ImagesState();
        copy.lessons = lessons.copy();
        copy.sightings.addAll(sightings);
        copy.paging = paging.copy();
        copy.clicking = clicking.copy();
        copy.files = files.copy();
        copy.yields = yields.copy();
        copy.renewal = renewal.copy();
        copy.listed = listed;
        copy.detailPages = detailPages;
        copy.browserMissing = browserMissing;
        copy.inHand = inHand;
        return copy;
    }
}
