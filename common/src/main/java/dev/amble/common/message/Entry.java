package dev.amble.common.message;

import dev.amble.common.Internal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * One entry of a list. With a {@code link}, it is complete only once that page has been read.
 *
 * @param fields typed values by name, in the job's order
 * @param problems each names a field, its selector, the value and the rule that it broke; any makes the entry invalid
 * @param follow the nested lists, once the entry is complete
 * @param linkKey what identifies its link on any page of the list, where that is not {@link Request#linkKey}
 * @param pictures what the page says about the pictures that its fields name
 */
public record Entry(
        @Nullable Request link,
        @Nullable Listed date,
        ObjectNode fields,
        List<String> problems,
        List<Finding.Listing> follow,
        List<Match> matches,
        @Nullable String linkKey,
        @Nullable List<Candidate> pictures) {
    @Internal
    public Entry(
            @Nullable Request link,
            @Nullable Listed date,
            ObjectNode fields,
            List<String> problems,
            List<Finding.Listing> follow,
            List<Match> matches,
            @Nullable String linkKey) {
        this(link, date, fields, problems, follow, matches, linkKey, null);
    }

    public Entry(
            @Nullable Request link,
            @Nullable Listed date,
            ObjectNode fields,
            List<String> problems,
            List<Finding.Listing> follow,
            List<Match> matches) {
        this(link, date, fields, problems, follow, matches, null);
    }

    @Internal
    public Entry withPictures(List<Candidate> named, List<Finding.Listing> nested) {
        return new Entry(link, date, fields, problems, nested, matches, linkKey, named);
    }

    @Internal
    public Entry withFields(ObjectNode changed, List<String> allProblems) {
        return new Entry(link, date, changed, allProblems, follow, matches, linkKey, pictures);
    }

    /** A listing date as an interval, since "3 hours ago" or a bare day is imprecise. {@code until} is exclusive. */
    public record Listed(Instant from, Instant until) {}
}
