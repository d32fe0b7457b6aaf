package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Job;
import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.message.Finding;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Likeness;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.item.Post;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Decides whether the file that a candidate ended on becomes an item. One picture is one item, and a placeholder is none. */
record ImageDeduplicator(DecisionBuilder<ImagesState> decision, ImageQuery.FindDuplicates.Answer duplicates) {
    private static final FileFormats IMAGES = FileFormats.WEB_PICTURES.with(FileFormat.SVG);

    private static final String LARGER_COPY = "a larger copy of it was saved";

    /** Returns the candidate's final state, or nothing when its file has just proved to be a placeholder. */
    Optional<CandidateState> keep(Climb climb, Move.Save save) {
        Try.File file = save.file();
        Lessons lessons = decision.state().lessons;
        Optional<String> job = decision.plan().remembersAs();
        if (!lessons.isPlaceholder(file.sha256()) && isPlaceholder(file)) {
            lessons.placeholder(file.sha256());
            withdraw(file.sha256(), Rule.FILE_PLACEHOLDER, "a placeholder that many URLs give");
            decision.add(new ImageWrite.ReopenCandidates(file.sha256()));
            job.ifPresent(name -> decision.add(new ImageWrite.ForgetCopies(name, file.sha256())));
            return Optional.empty();
        }
        boolean saved = duplicates.sameFile().isEmpty() && saveIfNew(climb, save);
        if (!duplicates.sameFile().isEmpty()) recordDuplicate(climb, "another picture gave the same file");
        job.ifPresent(name -> decision.add(new ImageWrite.RememberCopy(name, climb.key(), file.document())));
        return Optional.of(saved ? CandidateState.SAVED : CandidateState.DUPLICATE);
    }

    /** A picture may well be posted twice; but two guesses that give one file have found a "removed" notice. */
    private boolean isPlaceholder(Try.File file) {
        long addresses = Stream.concat(
                        Stream.of(file), duplicates.sameFile().stream().flatMap(twin -> twin.all(Try.File.class)))
                .filter(other -> other.sha256().equals(file.sha256()))
                .map(other -> address(other.lead().url()))
                .distinct()
                .count();
        return addresses >= (file.lead().source().guessed() ? 2 : 3);
    }

    /** After an image's own name, a query only defeats a cache or asks for a size. */
    private static String address(WebUrl url) {
        return IMAGES.matches(url) ? url.path() : url.toString();
    }

    /** Of one picture at two sizes, the larger stays. */
    private boolean saveIfNew(Climb climb, Move.Save save) {
        Finding.Picture picture = save.file().picture();
        if (duplicates.collected()) {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
            decision.add(new ImageWrite.RecordPictures(PictureRow.known(climb)));
            return false;
        }
        List<ImageQuery.SavedPicture> copies = duplicates.sameShape().stream()
                .filter(saved -> Likeness.oneAtTwoSizes(saved.picture(), picture))
                .toList();
        if (copies.stream().anyMatch(saved -> saved.picture().width() > picture.width())) {
            recordDuplicate(climb, LARGER_COPY);
            return false;
        }
        copies.forEach(smaller -> withdraw(smaller.sha256(), Rule.FILE_DUPLICATE, LARGER_COPY));
        decision.add(new JobEffect.Save(item(climb, save)));
        decision.add(new ImageWrite.RecordPictures(PictureRow.saved(climb, save.file())));
        if (duplicates.counter() > 0) decision.add(new ImageWrite.AdvanceCounter());
        return true;
    }

    private Catch item(Climb climb, Move.Save save) {
        Try.File file = save.file();
        Job job = decision.plan().job();
        String title = climb.candidate().title();
        Post post = postOf(climb);
        LocalDate today = LocalDate.ofInstant(decision.unit().now(), job.zone());
        String name = FileNames.ofImage(
                requireNonNullElse(job.options().filename(), FileNames.DEFAULT_TEMPLATE),
                new FileNames.Image(
                        climb.number(), file.document(), file.picture(), title, today, post, duplicates.counter()));
        return new Catch(
                itemId(file.sha256()),
                climb.number(),
                file.document().url(),
                climb.page().url(),
                file.document().body(),
                file.picture().mediaType(),
                new Catch.Image(title, name, file.picture(), file.lead().foundBy(), save.small(), post));
    }

    /** The page that shows the picture; but for a thumbnail in the seed's own list, the page that it links to. */
    private static Post postOf(Climb climb) {
        WebUrl detail = climb.candidate().detail();
        if (detail == null || climb.depth() > 0 || GalleryScope.showsOneFile(detail)) {
            return new Post(climb.page().url(), requireNonNullElse(climb.pageTitle(), ""));
        }
        Optional<String> title = climb.all(Try.Page.class).findFirst().map(Try.Page::title);
        return new Post(detail, title.orElse(climb.candidate().title()));
    }

    private void recordDuplicate(Climb climb, String reason) {
        decision.add(new ImageWrite.RecordPictures(PictureRow.leftOut(climb, Rule.FILE_DUPLICATE.id(), reason)));
    }

    private void withdraw(String sha256, Rule rule, String reason) {
        decision.add(new ImageWrite.RecordWithdrawal(sha256, rule, reason));
        decision.add(new JobEffect.Withdraw(itemId(sha256)));
    }

    private UUID itemId(String sha256) {
        return Digests.key(decision.plan().run(), sha256);
    }
}
