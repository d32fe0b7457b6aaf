package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.api.TriedVersion;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Try;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What became of one picture, for {@code history.pictures}.
 *
 * @param kept null until its original has been looked for
 * @param sha256 of the file that was saved
 */
@Internal
public record PictureRow(
        WebUrl page,
        WebUrl url,
        @Nullable Boolean kept,
        String rule,
        String reason,
        List<TriedVersion> versions,
        @Nullable String sha256) {

    static PictureRow of(WebUrl page, LeftOut picture) {
        return new PictureRow(page, picture.url(), false, picture.rule(), picture.reason(), List.of(), null);
    }

    static PictureRow undecided(Climb climb) {
        PictureDecision decision = climb.candidate().decision();
        return of(climb, null, decision.rule(), decision.reason(), null);
    }

    static PictureRow saved(Climb climb, Try.File file) {
        PictureDecision decision = climb.candidate().decision();
        return decision.inDoubt()
                ? of(climb, true, Rule.SIZE_LARGE.id(), decision.reason() + ", but its file is large", file.sha256())
                : of(climb, true, decision.rule(), decision.reason(), file.sha256());
    }

    static PictureRow known(Climb climb) {
        return of(climb, true, Rule.FILE_KNOWN.id(), "an earlier run of the job saved it", null);
    }

    static PictureRow leftOut(Climb climb, String rule, String reason) {
        return of(climb, false, rule, reason, null);
    }

    /** For a dry run, in which no file decides. */
    static PictureRow planned(Climb climb, WebUrl firstTry) {
        PictureDecision decision = climb.candidate().decision();
        String reason = decision.reason() + (decision.inDoubt() ? "; a real run keeps it if its file is large" : "");
        var version =
                new TriedVersion(UrlKey.withoutCredentials(firstTry).toString(), null, null, "would be tried first");
        return new PictureRow(
                climb.page().url(),
                climb.candidate().shown(),
                !decision.inDoubt(),
                decision.rule(),
                reason,
                List.of(version),
                null);
    }

    public UUID key() {
        return UrlKey.of(url);
    }

    private static PictureRow of(
            Climb climb, @Nullable Boolean kept, String rule, String reason, @Nullable String sha256) {
        List<TriedVersion> versions =
                climb.all(Try.Followed.class).map(PictureRow::version).toList();
        return new PictureRow(climb.page().url(), climb.candidate().shown(), kept, rule, reason, versions, sha256);
    }

    private static TriedVersion version(Try.Followed tried) {
        String url = UrlKey.withoutCredentials(tried.lead().url()).toString();
        if (tried instanceof Try.File file) {
            return new TriedVersion(url, file.picture().width(), file.picture().height(), null);
        }
        return new TriedVersion(
                url, null, null, tried instanceof Try.Miss miss ? miss.why().detail() : "a page");
    }
}
