package dev.amble.frontier.images;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Job;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.images.Candidates.State;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Likeness;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.ring.Turn;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides whether the file that a candidate ended on becomes an item. One picture is one item, and a placeholder is none. */
record Keeper(Turn turn, ImageBooks books, Lessons lessons) {
    private static final Pattern IMAGE_EXTENSION = Pattern.compile("jpe?g|png|gif|webp|avif|svg");

    /** Returns the candidate's final state, or nothing when its file has just proved to be a placeholder. */
    Optional<State> keep(Climb climb, Move.Save save) {
        Try.File file = save.file();
        List<Climb> twins = books.candidates().endedOn(unit(), file.sha256());
        if (!lessons.isPlaceholder(file.sha256()) && isPlaceholder(file, twins)) {
            lessons.placeholder(file.sha256());
            withdraw(file.sha256());
            books.candidates().reopen(unit(), file.sha256());
            turn.plan().remembersAs().ifPresent(job -> books.copies().forget(job, file.sha256()));
            return Optional.empty();
        }
        State state = twins.isEmpty() && isNew(file) && save(climb, save) ? State.SAVED : State.DUPLICATE;
        turn.plan()
                .remembersAs()
                .ifPresent(job -> books.copies().keep(new KnownCopies.Key(job, climb.key()), file.document()));
        return Optional.of(state);
    }

    /** A picture may well be posted twice; but two guesses that give one file have found a "removed" notice. */
    private static boolean isPlaceholder(Try.File file, List<Climb> twins) {
        long addresses = Stream.concat(Stream.of(file), twins.stream().flatMap(twin -> twin.all(Try.File.class)))
                .filter(other -> other.sha256().equals(file.sha256()))
                .map(other -> address(other.lead().url()))
                .distinct()
                .count();
        return addresses >= (file.lead().source().guessed() ? 2 : 3);
    }

    /** After an image's own name, a query only busts a cache or asks for a size. */
    private static String address(WebUrl url) {
        return IMAGE_EXTENSION.matcher(url.extension()).matches() ? url.path() : url.toString();
    }

    /** Of one picture at two sizes, the larger stays. */
    private boolean isNew(Try.File file) {
        if (turn.plan()
                .recallsAs()
                .filter(job -> books.copies().holds(job, file.document().body()))
                .isPresent()) {
            turn.tally().unchanged++;
            return false;
        }
        List<Items.Saved> copies = books.items().shapedLike(unit(), file.picture()).stream()
                .filter(saved -> Likeness.oneAtTwoSizes(saved.picture(), file.picture()))
                .toList();
        if (copies.stream()
                .anyMatch(saved -> saved.picture().width() > file.picture().width())) {
            return false;
        }
        copies.forEach(smaller -> withdraw(smaller.sha256()));
        return true;
    }

    private boolean save(Climb climb, Move.Save save) {
        Try.File file = save.file();
        Job job = turn.plan().job();
        String title = climb.candidate().title();
        String name = FileNames.ofImage(
                requireNonNullElse(job.options().filename(), FileNames.DEFAULT_TEMPLATE),
                new FileNames.Image(
                        climb.number(),
                        file.document(),
                        file.picture(),
                        title,
                        LocalDate.ofInstant(turn.now(), job.zone())));
        var facts = new Catch.Image(title, name, file.picture(), file.lead().foundBy(), save.small());
        boolean saved = turn.save(new Catch(
                idOf(file.sha256()),
                climb.number(),
                file.document().url(),
                climb.page().url(),
                file.document().body(),
                file.picture().mediaType(),
                facts));
        if (!saved) turn.tally().shared = true;
        return saved;
    }

    private void withdraw(String sha256) {
        if (books.items().withdraw(turn.plan(), unit(), idOf(sha256))) turn.tally().saved--;
    }

    private UUID idOf(String sha256) {
        return Digests.key(turn.plan().run(), sha256);
    }

    private long unit() {
        return turn.unit().id();
    }
}
