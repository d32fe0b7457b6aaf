package dev.amble.frontier.images.ladder;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Source;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides the next step in the search for a picture's original. It tries the cheapest sources first and saves the first
 * file that is not thumbnail-sized. When no source is left, it saves the largest file found.
 *
 * @param learned guesses from the rules that were learned on this host's detail pages
 * @param mayVisit false once the limit on detail pages is reached
 * @param mayClick false without a browser, past the limit on clicks, or where clicks have revealed nothing
 */
public record Ladder(Recipe.Images recipe, Lessons lessons, List<Source> learned, boolean mayVisit, boolean mayClick) {
    private static final int MOST_PAGES = 3;
    private static final int BANNER_RATIO = 5;

    public Move next(Climb climb) {
        // After a temporary failure, going on would save a smaller file although the original exists.
        Optional<Try.Miss> outage = climb.all(Try.Miss.class)
                .filter(miss ->
                        miss.passing() && (!miss.lead().source().guessed() || lessons.hasWorked(climb, miss.lead())))
                .findFirst();
        if (outage.isPresent()) return new Move.Drop(outage.get().why());
        Try.File best = best(climb);
        if (best != null && !thumbnailSized(best) && !outdone(climb, best)) {
            return droppedRule(climb, best)
                    .or(() -> otherAttributes(climb))
                    .or(() -> behindLargeFile(climb, best))
                    .orElseGet(() -> conclude(climb, best));
        }
        return doubted(climb)
                .or(() -> pageFirst(climb))
                .or(() -> named(climb, best))
                .or(() -> shownUnlessItsLikeAreSmall(climb, best))
                .or(() -> detailPage(climb, null))
                .or(() -> click(climb, best))
                .or(() -> shownAfterAll(climb, best))
                .or(() -> droppedRule(climb, best))
                .orElseGet(() -> conclude(climb, best));
    }

    /** A picture that only its file can save is not fetched once others of its kind have proved small. */
    private Optional<Move> doubted(Climb climb) {
        PictureDecision decision = climb.candidate().decision();
        if (!decision.inDoubt() || !climb.tries().isEmpty()) return Optional.empty();
        return switch (lessons.onDoubt(climb)) {
            case GO -> Optional.empty();
            case WAIT -> Optional.of(new Move.Hold());
            case PASS -> Optional.of(unwanted(decision.reason() + ", and others like it were small", decision.rule()));
        };
    }

    private Optional<Move> pageFirst(Climb climb) {
        return lessons.pagesHoldMore(climb, !learned.isEmpty()) ? detailPage(climb, null) : Optional.empty();
    }

    /** Attributes with unknown names may each hold another size, which only their files tell. */
    private Optional<Move> otherAttributes(Climb climb) {
        return climb.leads(List.of()).stream()
                .filter(lead -> lead.unknownAttribute() && !climb.hasTried(lead.url()))
                .filter(lead ->
                        climb.all(Try.File.class).anyMatch(file -> file.lead().unknownAttribute()))
                .filter(lead -> lessons.onAttribute(climb, lead) == Lessons.Advice.GO)
                .findFirst()
                .map(lead -> fileOrHold(lead, Lessons.Advice.GO));
    }

    /** A large file may still be a preview, so a few pictures of each kind have their page read all the same. */
    private Optional<Move> behindLargeFile(Climb climb, Try.File best) {
        if (best.lead().rung() != Lead.Rung.PAGE || best.lead().source().evidence() == Source.Evidence.LEARNED) {
            return Optional.empty();
        }
        if (hasDetailPage(climb)) {
            return switch (lessons.onSample(climb)) {
                case GO -> detailPage(climb, Lessons.SAMPLE);
                case WAIT -> Optional.of(new Move.Hold());
                case PASS -> Optional.empty();
            };
        }
        for (Lead lead : climb.leads(List.of())) {
            if (lead.rung() != Lead.Rung.DETAIL || lead.source().guessed() || cannotBeat(best, lead)) continue;
            if (climb.all(Try.File.class).anyMatch(file -> file.lead().url().equals(lead.url()))) break;
            if (climb.hasTried(lead.url())
                    || (lead.link() && climb.all(Try.Page.class).count() >= MOST_PAGES)) {
                continue;
            }
            return Optional.of(lead.link() ? link(climb, lead) : fileOrHold(lead, Lessons.Advice.GO));
        }
        return Optional.empty();
    }

    private Optional<Move> named(Climb climb, Try.@Nullable File best) {
        for (Lead lead : climb.leads(learned)) {
            if (climb.hasTried(lead.url()) || cannotBeat(best, lead)) continue;
            if (lead.link()) {
                if (climb.all(Try.Page.class).count() < MOST_PAGES) return Optional.of(link(climb, lead));
                continue;
            }
            Lessons.Advice advice = lead.source().guessed()
                    ? lessons.onGuess(climb, lead, hasDetailPage(climb))
                    : lessons.onAttribute(climb, lead);
            if (advice != Lessons.Advice.PASS) return Optional.of(fileOrHold(lead, advice));
        }
        return Optional.empty();
    }

    private Optional<Move> shownUnlessItsLikeAreSmall(Climb climb, Try.@Nullable File best) {
        Candidate candidate = climb.candidate();
        boolean thumbnailByItsUrl = candidate.better().stream().anyMatch(Source::guessed) || !learned.isEmpty();
        boolean canClimb = hasDetailPage(climb) || canClick(climb);
        if (best != null || climb.hasTried(candidate.shown()) || thumbnailByItsUrl || !canClimb) {
            return Optional.empty();
        }
        Lessons.Advice advice = lessons.onShown(climb);
        return advice == Lessons.Advice.PASS ? Optional.empty() : Optional.of(fileOrHold(climb.shownLead(), advice));
    }

    private Optional<Move> detailPage(Climb climb, @Nullable String mark) {
        if (!hasDetailPage(climb)) return Optional.empty();
        var source = new Source(requireNonNull(climb.candidate().detail()), Source.Evidence.LINK, mark, 0);
        return Optional.of(link(climb, new Lead(source, climb.page().url(), Lead.Rung.DETAIL_LINK)));
    }

    /** A lightbox opens what the markup names, so a click is for pictures whose markup led to nothing larger. */
    private Optional<Move> click(Climb climb, Try.@Nullable File best) {
        boolean nothingLarger = best == null
                || best.lead().source().evidence() == Source.Evidence.SRCSET
                || climb.shownFile().filter(shown -> shown.px() >= best.px()).isPresent();
        return canClick(climb) && nothingLarger ? Optional.of(new Move.Click()) : Optional.empty();
    }

    private Optional<Move> shownAfterAll(Climb climb, Try.@Nullable File best) {
        Candidate candidate = climb.candidate();
        boolean mayBeLarger = best == null
                || best.px() < Math.max(recipe.minPx(), candidate.shownPx())
                || (best.lead().source().guessed() && !lessons.trusts(climb, best.lead()));
        return mayBeLarger && !climb.hasTried(candidate.shown())
                ? Optional.of(fileOrHold(climb.shownLead(), Lessons.Advice.GO))
                : Optional.empty();
    }

    /**
     * Tries a rule that was dropped after three misses, so that three unusual pictures do not cost later ones their
     * originals.
     */
    private Optional<Move> droppedRule(Climb climb, Try.@Nullable File best) {
        if (best != null && !best.lead().onDisplay()) return Optional.empty();
        return climb.leads(learned).stream()
                .filter(lead ->
                        lead.source().guessed() && !climb.hasTried(lead.url()) && lessons.deservesLastTry(climb, lead))
                .findFirst()
                .map(lead -> fileOrHold(lead, Lessons.Advice.GO));
    }

    private Move conclude(Climb climb, Try.@Nullable File best) {
        PictureDecision decision = climb.candidate().decision();
        if (best == null) {
            return decision.inDoubt() ? unwanted(decision.reason(), decision.rule()) : nothingFound(climb);
        }
        Finding.Picture picture = best.picture();
        int shorterSide = Math.min(picture.width(), picture.height());
        String size = picture.width() + "×" + picture.height();
        if (shorterSide < decision.unlessPx()) {
            return unwanted(decision.reason() + ", and is only " + size, decision.rule());
        }
        if (best.px() < recipe.minPx() && applies(Rule.FILE_SMALL, climb)) {
            return unwanted("only " + size + ", under --min-px " + recipe.minPx(), Rule.FILE_SMALL.id());
        }
        if (shorterSide < recipe.minPx()
                && picture.longerSide() > BANNER_RATIO * shorterSide
                && applies(Rule.FILE_BANNER, climb)) {
            return unwanted("a banner of " + size, Rule.FILE_BANNER.id());
        }
        return new Move.Save(best, thumbnailSized(best));
    }

    /** A picture that {@code --keep} brought back is not left out again for its size. */
    private boolean applies(Rule rule, Climb climb) {
        return !recipe.keep().contains(rule.id())
                && !climb.candidate().decision().rule().equals(Rule.USER_KEPT.id());
    }

    private static Move nothingFound(Climb climb) {
        if (climb.shownFile().isPresent()) {
            return unwanted("a placeholder that many URLs give", Rule.FILE_PLACEHOLDER.id());
        }
        return new Move.Drop(climb.all(Try.Miss.class)
                .reduce((earlier, later) -> later)
                .map(Try.Miss::why)
                .orElse(new Reason(Reason.Cause.STATUS, "a page came in place of the picture")));
    }

    private Try.@Nullable File best(Climb climb) {
        List<Try.File> others = climb.otherPictures(recipe.thumbSuspectPx());
        return climb.all(Try.File.class)
                .filter(file -> !others.contains(file) && isThePicture(climb, file))
                .max(Comparator.comparingInt(Try.File::px)
                        .thenComparing(file -> !file.lead().source().guessed()))
                .orElse(null);
    }

    private boolean isThePicture(Climb climb, Try.File file) {
        Optional<Finding.Picture> thumbnail = climb.shownFile()
                .filter(shown -> !lessons.isPlaceholder(shown.sha256()))
                .map(Try.File::picture);
        if (lessons.isPlaceholder(file.sha256())) {
            return thumbnail
                    .filter(shown -> Likeness.resembles(shown, file.picture()))
                    .isPresent();
        }
        return !file.lead().source().guessed()
                || thumbnail
                        .filter(shown -> Likeness.differs(shown, file.picture()))
                        .isEmpty();
    }

    /** Whether the page declares an untried version that is larger than this guessed file. */
    private boolean outdone(Climb climb, Try.File best) {
        return best.lead().source().guessed()
                && Stream.concat(climb.leads(List.of()).stream(), Stream.of(climb.shownLead()))
                        .anyMatch(lead -> lead.source().declaredPx() > best.px() && !climb.hasTried(lead.url()));
    }

    private static boolean cannotBeat(Try.@Nullable File best, Lead lead) {
        if (best == null) return false;
        Source source = lead.source();
        if (source.declaredPx() > 0) {
            return source.declaredPx() <= best.picture().width();
        }
        // What a page displays, or offers for sharing, is no larger than the file that it names as the full one.
        boolean display = source.evidence() == Source.Evidence.SHOWN || source.evidence() == Source.Evidence.DATA;
        return display && best.lead().rung() == lead.rung() && best.lead().link();
    }

    private Move link(Climb climb, Lead lead) {
        if (lessons.leadsToFiles(lead)) return new Move.Fetch(lead, Tier.FILE, false);
        return lessons.onLink(climb, lead) == Lessons.Advice.WAIT
                ? new Move.Hold()
                : new Move.Fetch(lead, Tier.DETAIL, lead.rung() == Lead.Rung.DETAIL_LINK);
    }

    private static Move fileOrHold(Lead lead, Lessons.Advice advice) {
        return advice == Lessons.Advice.WAIT ? new Move.Hold() : new Move.Fetch(lead, Tier.FILE, false);
    }

    private static Move unwanted(String why, String rule) {
        return new Move.Drop(new Reason(Reason.Cause.CONTENT, why), rule);
    }

    private boolean hasDetailPage(Climb climb) {
        WebUrl detail = climb.candidate().detail();
        return mayVisit && detail != null && !climb.hasTried(detail);
    }

    private boolean canClick(Climb climb) {
        return mayClick
                && climb.candidate().clickable()
                && climb.all(Try.Click.class).findAny().isEmpty();
    }

    private boolean thumbnailSized(Try.File file) {
        return file.px() < recipe.thumbSuspectPx()
                && !file.picture().extension().equals("svg");
    }
}
