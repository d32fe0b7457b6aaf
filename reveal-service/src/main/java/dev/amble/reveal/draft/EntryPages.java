package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Inquiry;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.column.Scopes;
import dev.amble.reveal.draft.column.ValueColumn;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Links;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.records.ParsedBody;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fetches the pages of a few of a list's entries, and adds to {@code notes} what could not be read. */
record EntryPages(Samples samples, Inquiry.Draft question, List<String> notes) {
    static final int SAMPLED = 4;

    /** The pages of a few entries, spread over the list, by the entry's index. None if they add nothing to it. */
    Map<Integer, ParsedBody> open(PagedList paged, Scopes entries, Optional<ValueColumn> title) {
        LinkSpec link = paged.list().link();
        if (link == null) return Map.of();
        Set<UUID> distinct = new HashSet<>();
        Map<Integer, Request> links = new LinkedHashMap<>();
        for (int at = 0; at < entries.size(); at++) {
            Optional<Request> request =
                    entries.get(at).page().link(link, entries.get(at).part());
            if (request.isPresent()
                    && mayOpen(entries.get(at).page(), request.get())
                    && distinct.add(request.get().key())) links.put(at, request.get());
        }
        // The links of an aggregator lead to many sites, whose pages have nothing in common.
        if (links.size() * 2 < entries.size()) return Map.of();
        List<Integer> all = List.copyOf(links.keySet());
        Stream<Integer> withExample = all.stream()
                .filter(at -> question.examples().stream()
                        .anyMatch(FoundList.textOf(entries.get(at).part())::contains))
                .limit(1);
        Stream<Integer> spread =
                IntStream.range(0, SAMPLED).mapToObj(n -> all.get(n * (all.size() - 1) / (SAMPLED - 1)));
        List<Integer> picked =
                Stream.concat(withExample, spread).distinct().sorted().toList();
        samples.want(picked.stream().map(links::get).toList());
        Map<Integer, ParsedBody> opened = new LinkedHashMap<>();
        for (int at : picked) {
            Request request = requireNonNull(links.get(at));
            Optional<ParsedBody> page = samples.fetch(request);
            if (page.isEmpty()) {
                notes.add("the entry %s could not be read: %s".formatted(request.url(), samples.whyMissing(request)));
            }
            page.filter(body -> isAbout(
                            body, title.map(column -> column.texts().get(at)).orElse("")))
                    .ifPresent(body -> opened.put(at, body));
        }
        if (opened.isEmpty()) {
            notes.add(
                    "the entries' own pages do not show them without a script or a login, so the job reads only the list");
        }
        return opened;
    }

    private boolean mayOpen(ParsedBody list, Request link) {
        return Links.sameSite(link.url(), samples.first().url())
                && Extensions.mayBePage(link.url())
                && samples.mayFollow(list, link);
    }

    private static boolean isAbout(ParsedBody page, String title) {
        List<String> words = Words.in(title);
        String text = page.html()
                .map(html -> html.document().body().text().toLowerCase(Locale.ROOT))
                .orElse(null);
        return text != null && words.stream().filter(text::contains).count() * 2 >= words.size();
    }
}
