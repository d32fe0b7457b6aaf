package dev.amble.reveal.draft;

import dev.amble.common.job.Inquiry;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.list.DataLists;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.draft.list.MarkupLists;
import dev.amble.reveal.records.DocumentPart;
import dev.amble.reveal.records.ParsedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks for the list that has a job's stored records on today's pages. */
record ListSearch(Samples samples) {
    private static final int MOST_LIST_PAGES = 5;
    private static final int ENOUGH_ENTRIES = 3;

    /** New entries may have pushed the stored ones to a later page. */
    Optional<ListMatch> match(ListSpec old, ParsedBody first, List<Inquiry.Known> known) {
        List<ParsedBody> pages = new ArrayList<>(List.of(first));
        Optional<ListMatch> best = bestMatch(old, pages, known, ownList(old, first));
        List<FoundList> others =
                best.filter(own -> own.size() >= ENOUGH_ENTRIES).isPresent() ? List.of() : candidates(old, first);
        while (true) {
            best = bestMatch(old, pages, known, others.isEmpty() ? ownList(old, first) : others);
            if (best.map(ListMatch::size).orElse(0) >= Math.min(ENOUGH_ENTRIES, known.size())
                    || pages.size() == MOST_LIST_PAGES) {
                break;
            }
            ParsedBody last = pages.get(pages.size() - 1);
            Optional<ParsedBody> next = Optional.ofNullable(
                            samples.listing(last, old).next())
                    .or(() -> others.stream()
                            .limit(2)
                            .flatMap(list -> autoNext(list, last).stream())
                            .findFirst())
                    .flatMap(samples::fetch);
            if (next.isEmpty()) break;
            pages.add(next.get());
        }
        return best.filter(match -> match.size() >= Math.min(2, known.size()));
    }

    private static List<FoundList> ownList(ListSpec old, ParsedBody page) {
        return List.of(new FoundList(
                page, FoundList.Form.MARKUP, String.valueOf(old.item()), old.link(), 0, FoundList.Standing.CONVINCING));
    }

    /** The job's own selectors come first, so that as little as possible changes. */
    static List<FoundList> candidates(ListSpec old, ParsedBody page) {
        List<FoundList> found = Stream.concat(
                        MarkupLists.in(page, List.of()).stream(),
                        DataLists.in(page).stream().limit(3))
                .toList();
        FoundList own = ownList(old, page).get(0);
        return Stream.of(
                        Stream.of(own),
                        found.stream().filter(list -> old.link() != null).map(list -> own.withLink(list.link())),
                        found.stream().map(list -> list.withLink(old.link())),
                        found.stream().filter(list -> old.link() != null))
                .flatMap(Function.identity())
                .filter(list -> (list.link() == null) == (old.link() == null))
                .distinct()
                .toList();
    }

    private Optional<ListMatch> bestMatch(
            ListSpec old, List<ParsedBody> pages, List<Inquiry.Known> known, List<FoundList> lists) {
        return lists.stream()
                .map(list -> ListMatch.of(samples, list, old, list.scopes(pages).all(), known))
                .filter(match -> match.size() > 0 && linksMost(match.list()))
                .max(Comparator.comparing(ListMatch::size));
    }

    /** An old selector may now also find menu items, which would be invalid records. */
    private static boolean linksMost(FoundList list) {
        LinkSpec link = list.link();
        List<DocumentPart> entries = list.entries();
        return link == null
                || entries.stream()
                                .filter(entry -> list.page().link(link, entry).isPresent())
                                .count()
                        >= 0.9 * entries.size();
    }

    Optional<Request> autoNext(FoundList list, ParsedBody page) {
        return new PagedList(list, page.asked(), PagedList.Turn.AUTO, Optional.empty(), false).nextAfter(samples, page);
    }
}
