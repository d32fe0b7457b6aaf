package dev.amble.frontier.kind.check;

import dev.amble.common.api.CheckReport;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Entry;
import dev.amble.common.message.FileLink;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Match;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds what a page held to the report of {@code amble check}. */
final class CheckReportBuilder {
    private static final int PROBLEMS_OF_OTHER_ENTRIES = 3;

    private final List<CheckReport.Page> pages;
    private final List<String> problems;

    CheckReportBuilder(CheckReport soFar) {
        pages = new ArrayList<>(soFar.pages());
        problems = new ArrayList<>(soFar.problems());
    }

    void add(Finding finding, WebUrl url) {
        if (finding instanceof Finding.Listing listing) {
            if (listing.entries().isEmpty()) problems.add("list.item `" + listing.item() + "` found no entries");
            addList(listing, url);
        } else if (finding instanceof Finding.Filled filled) {
            List<Match> shown = pages.get(0).matches();
            List<Match> matches = filled.entry().matches().stream()
                    .filter(match -> !shown.contains(match))
                    .toList();
            addPage("detail page", url, matches, filled.entry());
        } else if (finding instanceof Finding.Gallery gallery) {
            List<Match> matches = List.of(
                    found(
                            "pictures",
                            gallery.candidates().stream().map(Candidate::shown).toList()),
                    found("next", Stream.ofNullable(gallery.next()).toList()),
                    found("content links", gallery.contentLinks()));
            addPage("page", url, matches, null);
        } else if (finding instanceof Finding.Page page) {
            addPage("page", url, List.of(found("title", List.of(page.title())), found("links", page.links())), null);
        } else if (finding instanceof Finding.FileLinks page) {
            List<Match> matches = List.of(
                    found("files", page.files().stream().map(FileLink::url).toList()),
                    found("next", Stream.ofNullable(page.next()).toList()),
                    found("content links", page.contentLinks()));
            addPage("page", url, matches, null);
        } else if (finding instanceof Finding.File file) {
            addPage("file", url, List.of(found("type", List.of(file.mediaType()))), null);
        } else if (finding instanceof Finding.Unusable unusable) {
            addProblem(url, unusable.why());
        }
    }

    void addProblem(WebUrl url, String why) {
        problems.add(url + ": " + why);
    }

    CheckReport build() {
        return new CheckReport(List.copyOf(pages), List.copyOf(problems));
    }

    private void addList(Finding.Listing listing, WebUrl url) {
        Entry first = listing.entries().stream().findFirst().orElse(null);
        List<Match> matches = Stream.concat(
                        listing.matches().stream(), first == null ? Stream.empty() : first.matches().stream())
                .distinct()
                .toList();
        addPage("list " + listing.list(), url, matches, first);
        listing.entries().stream()
                .skip(1)
                .flatMap(entry -> entry.problems().stream())
                .limit(PROBLEMS_OF_OTHER_ENTRIES)
                .forEach(problems::add);
    }

    private void addPage(String role, WebUrl url, List<Match> matches, @Nullable Entry entry) {
        pages.add(new CheckReport.Page(role, url.toString(), matches));
        if (entry == null) return;
        problems.addAll(entry.problems());
        entry.follow().forEach(nested -> addList(nested, url));
    }

    private static Match found(String what, List<?> things) {
        return new Match(
                what, "", things.size(), things.isEmpty() ? null : things.get(0).toString(), null);
    }
}
