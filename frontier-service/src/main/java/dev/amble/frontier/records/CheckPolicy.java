package dev.amble.frontier.records;

import static java.util.Objects.requireNonNull;

import dev.amble.common.api.CheckReport;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Match;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.ring.Policy;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** For {@code amble check}: reads the first page and the page behind its first entry, and only reports. */
final class CheckPolicy implements Policy {
    private final Turn turn;
    private final List<CheckReport.Page> pages;
    private final List<String> problems;

    @Component
    static final class Factory implements Policy.Factory {
        @Override
        public boolean serves(Plan plan) {
            return plan.checking();
        }

        @Override
        public Policy open(Turn turn) {
            return new CheckPolicy(turn);
        }
    }

    private CheckPolicy(Turn turn) {
        CheckReport report = turn.unit().recall(CheckReport.class).orElse(new CheckReport(List.of(), List.of()));
        this.turn = turn;
        this.pages = new ArrayList<>(report.pages());
        this.problems = new ArrayList<>(report.problems());
    }

    @Override
    public void begin() {
        Recipe recipe = turn.plan().job().recipe();
        WebUrl seed = turn.unit().seed();
        turn.start(
                recipe instanceof Recipe.Records records
                        ? RecordsPolicy.firstPage(turn.plan(), records.list(), seed)
                        : Errand.toPage(
                                seed,
                                null,
                                recipe instanceof Recipe.Images ? new Purpose.Gallery(0, 0) : new Purpose.Page(0)));
    }

    @Override
    public boolean mayVisit(Errand errand, WebUrl target) {
        return true;
    }

    @Override
    public boolean needsBrowser(Finding finding) {
        return RecordsPolicy.needsBrowser(turn.plan().job().recipe().render(), finding);
    }

    @Override
    public void read(Errand errand, Outcome.Read read, @Nullable Document known) {
        WebUrl url = read.document().url();
        Finding finding = read.finding();
        if (finding instanceof Finding.Listing listing) {
            if (listing.entries().isEmpty()) problems.add("list.item `" + listing.item() + "` found no entries");
            report(listing, url);
            listing.entries().stream()
                    .filter(entry -> entry.link() != null && entry.problems().isEmpty())
                    .findFirst()
                    .ifPresent(entry -> turn.start(new Errand(
                            requireNonNull(entry.link()),
                            new Purpose.Fields(listing.list(), errand.key(), entry, null))));
        } else if (finding instanceof Finding.Filled filled) {
            List<Match> shown = pages.get(0).matches();
            report(
                    "detail page",
                    url,
                    filled.entry().matches().stream()
                            .filter(match -> !shown.contains(match))
                            .toList(),
                    filled.entry());
        } else if (finding instanceof Finding.Gallery gallery) {
            List<WebUrl> pictures =
                    gallery.candidates().stream().map(Candidate::shown).toList();
            report(
                    url,
                    List.of(
                            found("pictures", pictures),
                            found("next", Stream.ofNullable(gallery.next()).toList()),
                            found("content links", gallery.contentLinks())));
        } else if (finding instanceof Finding.Page page) {
            report(url, List.of(found("title", List.of(page.title())), found("links", page.links())));
        } else if (finding instanceof Finding.Unusable unusable) {
            problems.add(url + ": " + unusable.why());
        }
    }

    @Override
    public void failed(Errand errand, Outcome.Failed failure) {
        problems.add(errand.url() + ": " + failure.why().detail());
    }

    @Override
    public long room(Track track) {
        return 0;
    }

    @Override
    public String finish() {
        return "checked";
    }

    @Override
    public boolean mustSave() {
        return false;
    }

    @Override
    public Object state() {
        return new CheckReport(pages, problems);
    }

    private void report(Finding.Listing listing, WebUrl url) {
        Entry first = listing.entries().stream().findFirst().orElse(null);
        List<Match> matches = Stream.concat(
                        listing.matches().stream(), first == null ? Stream.empty() : first.matches().stream())
                .distinct()
                .toList();
        report("list " + listing.list(), url, matches, first);
        listing.entries().stream()
                .skip(1)
                .flatMap(entry -> entry.problems().stream())
                .limit(3)
                .forEach(problems::add);
    }

    private void report(String role, WebUrl url, List<Match> matches, @Nullable Entry entry) {
        pages.add(new CheckReport.Page(role, url.toString(), matches));
        if (entry == null) return;
        problems.addAll(entry.problems());
        entry.follow().forEach(nested -> report(nested, url));
    }

    private void report(WebUrl url, List<Match> matches) {
        report("page", url, matches, null);
    }

    private static Match found(String what, List<?> things) {
        return new Match(
                what, "", things.size(), things.isEmpty() ? null : things.get(0).toString(), null);
    }
}
