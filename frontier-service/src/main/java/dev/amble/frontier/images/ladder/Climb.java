package dev.amble.frontier.images.ladder;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Source;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for one picture's original: the candidate, and everything that has been tried for it. The next step
 * depends only on this and the {@link Lessons}.
 *
 * @param number the picture's position on the unit's pages
 * @param depth of the page that shows it
 * @param underWay the request whose answer is awaited
 */
public record Climb(
        long number,
        Candidate candidate,
        Document page,
        int depth,
        List<Try> tries,
        @Nullable Lead underWay,
        @Nullable String pageTitle) {

    public Climb(long number, Candidate candidate, Document page, int depth, List<Try> tries, @Nullable Lead underWay) {
        this(number, candidate, page, depth, tries, underWay, null);
    }

    public static Climb of(long number, Candidate candidate, Document page, int depth) {
        return new Climb(number, candidate, page, depth, List.of(), null);
    }

    public UUID key() {
        return UrlKey.of(candidate.shown());
    }

    public Climb following(Lead lead) {
        return new Climb(number, candidate, page, depth, tries, lead, pageTitle);
    }

    @Internal
    public Climb withCandidate(Candidate renewed) {
        return new Climb(number, renewed, page, depth, tries, underWay, pageTitle);
    }

    public Climb after(Try tried) {
        return new Climb(
                number,
                candidate,
                page,
                depth,
                Stream.concat(tries.stream(), Stream.of(tried)).toList(),
                null,
                pageTitle);
    }

    /** For a retry: keeps the files and pages that were fetched, and forgets the failures. */
    public Climb withoutMisses() {
        return new Climb(
                number,
                candidate,
                page,
                depth,
                tries.stream().filter(tried -> !(tried instanceof Try.Miss)).toList(),
                null,
                pageTitle);
    }

    public <T extends Try> Stream<T> all(Class<T> kind) {
        return tries.stream().filter(kind::isInstance).map(kind::cast);
    }

    public boolean hasTried(WebUrl url) {
        return all(Try.Followed.class).anyMatch(tried -> tried.lead().url().equals(url));
    }

    /** Honours the page's no-referrer policy towards the picture's site, unless that is the page's own origin. */
    public @Nullable WebUrl refererFor(Lead lead) {
        boolean withheld = candidate.noReferer()
                && lead.referer().equals(page.url())
                && lead.url().host().site().equals(candidate.shown().host().site())
                && !lead.url().origin().equals(page.url().origin());
        return withheld ? null : lead.referer();
    }

    /** The version on display, if it has been fetched. */
    public Optional<Try.File> shownFile() {
        return all(Try.File.class)
                .filter(file -> file.lead().url().equals(candidate.shown()))
                .findFirst();
    }

    /** The files of its detail page that were taken for other versions, but do not show what its own large file shows. */
    @Internal
    public List<Try.File> otherPictures(int largePx) {
        List<Try.File> large = all(Try.File.class)
                .filter(file -> file.px() >= largePx && !file.lead().source().guessed())
                .toList();
        return large.stream()
                .filter(file -> file.lead().rung() == Lead.Rung.DETAIL)
                .filter(file -> large.stream()
                        .anyMatch(own -> own.lead().rung() == Lead.Rung.PAGE
                                && Likeness.unrelated(own.picture(), file.picture())))
                .toList();
    }

    Lead shownLead() {
        return new Lead(
                new Source(candidate.shown(), Source.Evidence.SHOWN, null, candidate.shownPx()),
                page.url(),
                Lead.Rung.PAGE);
    }

    /** Every URL that has been named or guessed for the picture so far, the latest evidence first. */
    List<Lead> leads(List<Source> learned) {
        List<Lead> leads = new ArrayList<>();
        for (int i = tries.size() - 1; i >= 0; i--) {
            if (tries.get(i) instanceof Try.Page behind) {
                behind.sources().forEach(source -> leads.add(new Lead(source, behind.url(), Lead.Rung.DETAIL)));
            } else if (tries.get(i) instanceof Try.Click click) {
                click.sources().forEach(source -> leads.add(new Lead(source, page.url(), Lead.Rung.CLICK)));
            }
        }
        Stream.concat(learned.stream(), candidate.better().stream())
                .forEach(source -> leads.add(new Lead(source, page.url(), Lead.Rung.PAGE)));
        return leads;
    }
}
