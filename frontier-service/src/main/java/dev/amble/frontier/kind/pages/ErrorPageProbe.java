package dev.amble.frontier.kind.pages;

import dev.amble.common.message.Reason;
import dev.amble.common.message.ShortText;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Stored;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Recognises error pages that are sent with status 200 in words that Amble does not know. When two short pages say the
 * same, or one says 404, the site is asked once for an address that cannot exist. Pages equal to its answer are errors.
 */
@Stored
final class ErrorPageProbe {
    static final Reason SAME_AS_ERROR_PAGE =
            new Reason(Reason.Cause.STATUS, "the site gives this same page for an address that cannot exist");
    private static final int MOST_SUSPECTS = 20;

    private Stage stage = Stage.NOT_ASKED;
    private @Nullable Long errorHash;
    private long seedHash;

    /** Short pages that were saved before the answer came. */
    private List<Suspect> suspects = new ArrayList<>();

    enum Stage {
        NOT_ASKED,
        ASKED,
        ANSWERED
    }

    record Suspect(long hash, WebUrl url, int depth, UUID item) {}

    ErrorPageProbe copy() {
        var copy = new ErrorPageProbe();
        copy.stage = stage;
        copy.errorHash = errorHash;
        copy.seedHash = seedHash;
        copy.suspects.addAll(suspects);
        return copy;
    }

    /** A site that answers every address with its seed's page is an application, whose pages are no errors. */
    void seedSays(ShortText text) {
        seedHash = text.hash();
    }

    boolean isErrorPage(@Nullable ShortText text) {
        return text != null && errorHash != null && errorHash == text.hash();
    }

    /** Returns the request to make, if this saved page gives cause for it. */
    Optional<Errand> saved(ShortText text, Suspect page) {
        if (stage == Stage.ANSWERED || text.hash() == seedHash) return Optional.empty();
        boolean repeated = suspects.stream()
                .anyMatch(other -> other.hash() == text.hash() && !other.item().equals(page.item()));
        if (suspects.size() == MOST_SUSPECTS) suspects.remove(0);
        suspects.add(page);
        if (stage == Stage.ASKED || !(repeated || text.namesStatus())) return Optional.empty();
        stage = Stage.ASKED;
        // The same address in every run, so that a replay finds its answer.
        return page.url()
                .resolve("/amble-no-such-page-"
                        + Digests.key(page.url().origin()).toString().substring(0, 8))
                .map(url -> Errand.toPage(url, null, new Purpose.ErrorProbe()));
    }

    /** Returns the saved pages that have proved to be errors. */
    List<Suspect> answered(@Nullable ShortText text) {
        stage = Stage.ANSWERED;
        errorHash = text == null ? null : text.hash();
        List<Suspect> errors = suspects.stream()
                .filter(page -> text != null && page.hash() == text.hash())
                .toList();
        suspects.clear();
        return errors;
    }
}
