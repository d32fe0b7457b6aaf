package dev.amble.reveal.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.message.Request;
import dev.amble.reveal.draft.list.FoundList;
import dev.amble.reveal.records.ParsedBody;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list, the request for its first page, and the way to its next.
 *
 * @param second its next page, if that was found and has other entries
 * @param rendered whether only the browser can read it
 */
record PagedList(FoundList list, Request seed, Turn turn, Optional<ParsedBody> second, boolean rendered) {
    /** How a list's pages are turned. With neither part, it has only one. */
    record Turn(@Nullable LinkSpec next, ListSpec.@Nullable PageParam pageParam) {
        static final Turn NONE = new Turn(null, null);
        static final Turn AUTO = new Turn(LinkSpec.AUTO, null);
    }

    /** Tries each way in turn, by fetching the page that it leads to. */
    static PagedList of(Samples samples, FoundList list, List<Turn> turns, Turn otherwise) {
        Request seed = list.page().asked();
        for (Turn turn : turns) {
            var paged = new PagedList(list, seed, turn, Optional.empty(), false);
            Optional<ParsedBody> second = paged.nextAfter(samples, list.page())
                    .flatMap(samples::fetch)
                    .filter(page -> hasOtherEntries(list, page));
            if (second.isPresent()) return new PagedList(list, seed, turn, second, false);
        }
        return new PagedList(list, seed, otherwise, Optional.empty(), false);
    }

    static boolean hasOtherEntries(FoundList list, ParsedBody page) {
        Set<String> first = list.entries().stream().map(FoundList::textOf).collect(Collectors.toSet());
        return list.entriesOn(page).stream().map(FoundList::textOf).anyMatch(text -> !first.contains(text));
    }

    Optional<Request> nextAfter(Samples samples, ParsedBody page) {
        return page.next(spec(null, List.of(), List.of())).filter(next -> samples.mayFollow(page, next));
    }

    List<ParsedBody> pages() {
        return Stream.concat(Stream.of(list.page()), second.stream()).toList();
    }

    PagedList with(FoundList other) {
        return new PagedList(other, seed, turn, second, rendered);
    }

    ListSpec spec(@Nullable FieldSpec date, List<FieldSpec> fields, List<String> key) {
        Request.Payload payload = seed.payload();
        return new ListSpec(
                "items",
                new Selector(list.item()),
                list.link(),
                date,
                turn.next(),
                turn.pageParam(),
                fields,
                key,
                seed.method(),
                payload == null ? null : new String(payload.bytes(), UTF_8),
                List.of());
    }
}
