package dev.amble.frontier.images.ladder;

import static dev.amble.frontier.images.ladder.PatternNames.albums;
import static dev.amble.frontier.images.ladder.PatternNames.attribute;
import static dev.amble.frontier.images.ladder.PatternNames.behind;
import static dev.amble.frontier.images.ladder.PatternNames.doubt;
import static dev.amble.frontier.images.ladder.PatternNames.folder;
import static dev.amble.frontier.images.ladder.PatternNames.links;
import static dev.amble.frontier.images.ladder.PatternNames.patternOf;
import static dev.amble.frontier.images.ladder.PatternNames.rule;
import static dev.amble.frontier.images.ladder.PatternNames.shown;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.frontier.db.Stored;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a unit has learned from its pictures so far: which rewrite rules work, which links lead to files, whether
 * displayed pictures are thumbnails, and which files are placeholders. Only a few candidates at a time (the probers)
 * test an unproven URL pattern, and the others wait for the result.
 */
@Stored
public final class Lessons {
    private static final int PROBERS = 3;
    private static final int SAMPLES = 2;

    /** Marks the link to a page that is read although its picture has a large file. */
    static final String SAMPLE = "sample";

    private static final int MISSES_TO_DROP = 3;
    private static final int HITS_TO_TRUST = 3;
    private static final int PAGES_TO_GIVE_UP_LEARNING = 6;
    private static final int EVERY_NTH_RETRIES = 10;
    private static final int MOST_PATTERNS = 200;
    private static final int MOST_PLACEHOLDERS = 50;

    private Map<String, PatternScore> scores = new LinkedHashMap<>();
    private List<String> placeholders = new ArrayList<>();

    enum Advice {
        GO,
        WAIT,
        PASS
    }

    @Internal
    public Lessons copy() {
        var copy = new Lessons();
        scores.forEach((pattern, score) -> copy.scores.put(pattern, score.copy()));
        copy.placeholders.addAll(placeholders);
        return copy;
    }

    Advice onGuess(Climb climb, Lead lead, boolean hasAnotherWay) {
        PatternScore score = peek(rule(climb, lead));
        if (score.probers.contains(climb.number())) return Advice.GO;
        if (score.missesInARow >= MISSES_TO_DROP) return Advice.PASS;
        if (score.hits > 0 || score.probers.size() + score.missesInARow < PROBERS) return Advice.GO;
        // After several wrong guesses the rule is unlikely to work, so use another source rather than wait.
        return hasAnotherWay && score.stumbles >= PROBERS ? Advice.PASS : Advice.WAIT;
    }

    /** Fetches one displayed image first: its size predicts the sizes of the others in its folder. */
    Advice onShown(Climb climb) {
        PatternScore score = peek(shown(climb));
        if (score.missesInARow > 0) return Advice.PASS;
        return score.hits > 0 || score.probers.isEmpty() ? Advice.GO : Advice.WAIT;
    }

    /**
     * Fetches a few links first: they may prove to be files, or teach a rule that makes the other pages unnecessary.
     */
    Advice onLink(Climb climb, Lead lead) {
        PatternScore score = peek(links(lead));
        boolean go = score.results() >= PAGES_TO_GIVE_UP_LEARNING
                || score.probers.size() < PROBERS
                || score.probers.contains(climb.number());
        return go ? Advice.GO : Advice.WAIT;
    }

    /** Whether to fetch a picture that a weak rule would leave out, to see its size. */
    Advice onDoubt(Climb climb) {
        return onSampled(doubt(climb), climb);
    }

    /** Whether to read the page behind a picture that already has a large file. */
    Advice onSample(Climb climb) {
        return onSampled(behind(climb), climb);
    }

    /** One picture tries all its unknown attributes, and the others take the one that gave the largest file. */
    Advice onAttribute(Climb climb, Lead lead) {
        if (!lead.unknownAttribute()
                || climb.leads(List.of()).stream()
                                .filter(Lead::unknownAttribute)
                                .count()
                        < 2) {
            return Advice.GO;
        }
        PatternScore score = peek(attribute(lead));
        if (score.hits > 0 || score.probers.contains(climb.number())) return Advice.GO;
        if (score.misses > 0) return Advice.PASS;
        return score.probers.isEmpty() ? Advice.GO : Advice.WAIT;
    }

    /** Whether the pages behind such pictures have held further pictures, or larger files that no rule finds. */
    boolean pagesHoldMore(Climb climb, boolean hasRule) {
        boolean albums = peek(albums(climb.candidate())).hits > 0;
        return peek(behind(climb)).hits > 0 && (albums || !hasRule);
    }

    private Advice onSampled(String pattern, Climb climb) {
        PatternScore score = peek(pattern);
        if (score.hits > 0 || score.probers.contains(climb.number())) return Advice.GO;
        if (score.misses >= SAMPLES) return Advice.PASS;
        return score.misses + score.probers.size() < SAMPLES ? Advice.GO : Advice.WAIT;
    }

    /** The page behind a picture that already had a large file has proved to hold further pictures. */
    @Internal
    public void sampleWasAlbum(Climb climb) {
        settle(climb, behind(climb), true);
    }

    boolean leadsToFiles(Lead lead) {
        PatternScore score = peek(folder(lead));
        return score.hits > 0 && score.misses == 0;
    }

    boolean trusts(Climb climb, Lead lead) {
        return peek(rule(climb, lead)).hits >= HITS_TO_TRUST;
    }

    boolean hasWorked(Climb climb, Lead lead) {
        return peek(rule(climb, lead)).hits > 0;
    }

    boolean deservesLastTry(Climb climb, Lead lead) {
        PatternScore score = peek(rule(climb, lead));
        return score.missesInARow >= MISSES_TO_DROP && (score.hits > 0 || climb.number() % EVERY_NTH_RETRIES == 0);
    }

    public boolean dropped(Climb climb, Source guess) {
        return peek(rule(climb, guess)).missesInARow >= MISSES_TO_DROP;
    }

    public void linkLedTo(Candidate candidate, boolean album) {
        score(albums(candidate)).record(album);
    }

    public boolean isCover(Candidate candidate) {
        PatternScore score = peek(albums(candidate));
        return score.hits >= 2 && score.misses == 0;
    }

    /** Whether the displayed picture, or the last one fetched from its folder, was thumbnail-sized. */
    @Internal
    public boolean showsThumbnail(Climb climb) {
        return peek(shown(climb)).missesInARow > 0;
    }

    public boolean isPlaceholder(String sha256) {
        return placeholders.contains(sha256);
    }

    public void placeholder(String sha256) {
        if (placeholders.size() == MOST_PLACEHOLDERS) placeholders.remove(0);
        placeholders.add(sha256);
    }

    /** Detail pages have just shown this guess to be right. */
    public void proved(Climb climb, Source guess) {
        score(rule(climb, guess)).record(true);
    }

    /**
     * Forgets who is testing each pattern. Breaks the deadlock when the testers of two patterns wait for each other.
     */
    public void dismissProbers() {
        scores.values().forEach(score -> score.probers.clear());
    }

    public void setOut(Climb climb, Lead lead) {
        score(patternOf(climb, lead)).probers.add(climb.number());
        if (climb.candidate().decision().inDoubt()) score(doubt(climb)).probers.add(climb.number());
        if (SAMPLE.equals(lead.source().rule())) score(behind(climb)).probers.add(climb.number());
        if (lead.unknownAttribute()) {
            climb.leads(List.of()).stream()
                    .filter(Lead::unknownAttribute)
                    .filter(each -> peek(attribute(each)).results() == 0)
                    .forEach(each -> score(attribute(each)).probers.add(climb.number()));
        }
    }

    /** Scores the patterns that a request has tested. {@code climb} already includes {@code tried}. */
    public void cameBack(Climb climb, Try.Followed tried, List<Source> learned, int thumbSuspectPx) {
        Lead lead = tried.lead();
        PatternScore score = score(patternOf(climb, lead));
        if (lead.source().guessed()) {
            if (!(tried instanceof Try.File)) score.stumbles++;
        } else if (lead.link()) {
            if (!(tried instanceof Try.Miss)) score(folder(lead)).record(tried instanceof Try.File);
            // A detail page proves nothing until the file that it names has been fetched, so its test stays open.
            if (!(tried instanceof Try.Page)) settle(climb, links(lead), tried instanceof Try.File);
        } else {
            score.probers.remove(climb.number());
            if (tried instanceof Try.File file
                    && lead.url().equals(climb.candidate().shown())) {
                score.record(file.px() >= thumbSuspectPx);
            }
        }
        climb.leads(learned).stream()
                .filter(guess -> guess.source().guessed())
                .collect(Collectors.groupingBy(guess -> rule(climb, guess)))
                .forEach((rule, guesses) ->
                        verdict(climb, guesses, thumbSuspectPx).ifPresent(hit -> settle(climb, rule, hit)));
    }

    /** Closes the tests that a finished search still had open. */
    public void ended(Climb climb, @Nullable Lead winner) {
        settle(climb, doubt(climb), winner != null);
        settle(climb, behind(climb), winner != null && winner.rung() == Lead.Rung.DETAIL);
        if (winner != null && winner.unknownAttribute()) settle(climb, attribute(winner), true);
        String winning = winner == null ? "" : patternOf(climb, winner);
        List.copyOf(scores.keySet()).forEach(pattern -> settle(climb, pattern, pattern.equals(winning)));
    }

    /**
     * Whether the guesses found a larger file. Empty until that is known, which may need the displayed picture's size.
     */
    private Optional<Boolean> verdict(Climb climb, List<Lead> guesses, int thumbSuspectPx) {
        int shownPx = climb.shownFile().map(Try.File::px).orElse(thumbSuspectPx - 1);
        List<Try.File> files = climb.all(Try.File.class)
                .filter(file -> guesses.contains(file.lead()) && !isPlaceholder(file.sha256()))
                .toList();
        if (files.stream().anyMatch(file -> file.px() > shownPx)) return Optional.of(true);
        boolean exhausted = guesses.stream().allMatch(guess -> climb.hasTried(guess.url()));
        return exhausted && (files.isEmpty() || climb.shownFile().isPresent()) ? Optional.of(false) : Optional.empty();
    }

    private void settle(Climb climb, String pattern, boolean hit) {
        PatternScore score = peek(pattern);
        if (score.probers.remove(climb.number())) score.record(hit);
    }

    private PatternScore peek(String pattern) {
        return requireNonNullElse(scores.get(pattern), new PatternScore());
    }

    private PatternScore score(String pattern) {
        if (scores.size() >= MOST_PATTERNS && !scores.containsKey(pattern)) {
            scores.values().removeIf(score -> score.probers.isEmpty() && score.results() < HITS_TO_TRUST);
            if (scores.size() >= MOST_PATTERNS) scores.values().removeIf(score -> score.probers.isEmpty());
        }
        return scores.computeIfAbsent(pattern, unknown -> new PatternScore());
    }
}
