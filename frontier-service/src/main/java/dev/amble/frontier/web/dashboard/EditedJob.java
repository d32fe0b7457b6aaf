package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNull;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.JobEditor;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.document.Syntax;
import dev.amble.common.text.Json;
import dev.amble.frontier.schedule.StoredJob;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A job in the editor. The server keeps nothing between two steps: the text and the {@link Context} travel in the form.
 *
 * @param notes what the last step has to tell
 */
record EditedJob(String text, Context context, List<String> notes) {
    private static final int SAMPLES = 3;

    /** The keys that a draft decides. */
    private static final Set<String> OF_THE_LIST =
            Set.of("kind", "seeds", "list", "fields", "key", "follow", "since", "render");

    /**
     * @param stored the name of the stored job that is being edited
     * @param run whose job this was, and whose captures can answer it
     * @param dropped the selectors of the fields that the user has dropped
     */
    record Context(
            @Nullable String stored,
            @Nullable String run,
            List<ObjectNode> samples,
            List<DraftReport.OtherList> otherLists,
            List<String> dropped) {

        private Context with(List<ObjectNode> changed, List<String> nowDropped) {
            return new Context(stored, run, changed, otherLists, nowDropped);
        }
    }

    static EditedJob of(String text) {
        return new EditedJob(text, new Context(null, null, List.of(), List.of(), List.of()), List.of());
    }

    /** A command stores a job as one line of JSON. */
    static EditedJob of(StoredJob job) {
        String document = job.document();
        String text = document.stripLeading().startsWith("{")
                ? YamlText.document(Syntax.parse(document).json())
                : document;
        return new EditedJob(text, new Context(job.name(), null, List.of(), List.of(), List.of()), List.of());
    }

    EditedJob fromRun(String run) {
        return new EditedJob(
                text,
                new Context(context.stored(), run, context.samples(), context.otherLists(), context.dropped()),
                notes);
    }

    EditedJob noting(@Nullable String note) {
        return new EditedJob(
                text,
                context,
                Stream.concat(notes.stream(), Stream.ofNullable(note)).toList());
    }

    EditedJob withText(String other) {
        return new EditedJob(other, context, notes);
    }

    /** Throws {@link InvalidJobException} if the text is not YAML. */
    ObjectNode keys() {
        return (ObjectNode) Syntax.parse(text).mapping().json();
    }

    /** An empty value removes the key. */
    EditedJob withKey(String key, String value) {
        if (keys().isEmpty()) {
            throw new InvalidJobException("the job is empty; give at least seeds: [https://example.com/]");
        }
        return withText(JobEditor.withKey(text, key, value.isBlank() ? null : value.strip()));
    }

    EditedJob withFieldRenamed(String field, String name) {
        JsonNode fields = keys().path("fields");
        if (!fields.has(field) || name.equals(field)) return this;
        if (name.isEmpty()) {
            throw new InvalidJobException("the field " + field + " needs a name; to remove it, choose Drop");
        }
        if (fields.has(name)) {
            throw new InvalidJobException("two fields are called " + name + "; give one another name");
        }
        List<ObjectNode> samples = context.samples().stream()
                .map(sample -> sample.deepCopy().set(name, sample.get(field)))
                .toList();
        return new EditedJob(
                JobEditor.withFieldRenamed(text, field, name), context.with(samples, context.dropped()), notes);
    }

    EditedJob withoutField(String field) {
        ObjectNode job = keys();
        if (!job.path("fields").has(field)) return this;
        if (job.path("fields").size() == 1) {
            throw new InvalidJobException("a job needs a field; add another before dropping " + field);
        }
        JsonNode key = job.path("key");
        if ((key.isArray() ? key.valueStream() : Stream.of(key))
                .anyMatch(part -> part.asString("").equals(field))) {
            throw new InvalidJobException(field + " tells records apart; change `key` in the job before dropping it");
        }
        List<String> dropped = Stream.concat(
                        context.dropped().stream(),
                        Stream.of(selectorOf(job.path("fields").path(field))))
                .toList();
        return new EditedJob(
                JobEditor.withField(text, field, Map.of()), context.with(context.samples(), dropped), notes);
    }

    EditedJob withCookies(String cookies) {
        ObjectNode session =
                keys().withObjectProperty("session").put("cookieText", NetscapeCookies.requireAny(cookies));
        return withText(JobEditor.withJson(text, "session", session));
    }

    /** The draft, with this job's settings that are not about its list, such as its schedule and session. */
    EditedJob redrafted(DraftReport draft) {
        EditedJob drafted = replacedBy(draft);
        ObjectNode decided = drafted.keys();
        ObjectNode kept = keys().remove(OF_THE_LIST).remove(decided.propertyNames());
        return kept.isEmpty() ? drafted : drafted.withText(drafted.text() + "\n" + YamlText.document(kept));
    }

    /** The draft's comments on commands are left out, since the editor has controls for those. */
    private EditedJob replacedBy(DraftReport draft) {
        String yaml = requireNonNull(draft.yaml()).replaceAll("(?m)^# (`amble check`|schedule:).*\\n", "");
        List<ObjectNode> samples = draft.records().stream().limit(SAMPLES).toList();
        return new EditedJob(
                yaml,
                new Context(context.stored(), context.run(), samples, draft.otherLists(), List.of()),
                draft.notes());
    }

    /** Whether the draft reads the same entries, so that its fields fit this job. */
    boolean hasListOf(DraftReport draft) {
        JsonNode own = keys().path("list");
        JsonNode other = replacedBy(draft).keys().path("list");
        return own.path("item").equals(other.path("item")) && own.path("link").equals(other.path("link"));
    }

    /** Takes the draft's new field that shows the example. If no sample does, it is the field that the example added. */
    EditedJob withFieldFor(String example, DraftReport draft) {
        EditedJob drafted = replacedBy(draft);
        JsonNode offered = drafted.keys().path("fields");
        Set<String> own =
                keys().path("fields").valueStream().map(EditedJob::selectorOf).collect(Collectors.toSet());
        List<String> fresh = offered.propertyNames().stream()
                .filter(name -> !own.contains(selectorOf(offered.path(name))))
                .toList();
        Predicate<String> shows =
                name -> draft.records().stream().anyMatch(sample -> ExampleValues.same(example, sample.path(name)));
        Optional<String> wanted = fresh.stream()
                .filter(shows)
                .findFirst()
                .or(() -> fresh.stream()
                        .filter(name -> !context.dropped().contains(selectorOf(offered.path(name))))
                        .filter(name -> offered.propertyNames().stream().noneMatch(shows))
                        .filter(name -> draft.notes().stream().noneMatch(note -> note.contains('"' + example + '"')))
                        .findFirst());
        if (wanted.isPresent()) {
            return withField(
                    wanted.get(), offered.path(wanted.get()), drafted.context().samples());
        }
        throw new InvalidJobException(
                offered.propertyNames().stream().anyMatch(shows)
                        ? "a field has \"" + example + "\" already"
                        : "no new field was found for \"" + example
                                + "\"; copy a value of one of the first entries, as the page shows it");
    }

    private EditedJob withField(String drafted, JsonNode spec, List<ObjectNode> today) {
        JsonNode fields = keys().path("fields");
        String name = Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? drafted : drafted + n)
                .filter(free -> !fields.has(free))
                .findFirst()
                .orElseThrow();
        Map<String, String> written = new LinkedHashMap<>();
        if (spec.isValueNode()) written.put("select", spec.asString());
        spec.properties()
                .forEach(key -> written.put(key.getKey(), key.getValue().asString()));
        List<ObjectNode> samples = IntStream.range(0, today.size())
                .mapToObj(n -> (n < context.samples().size()
                                ? context.samples().get(n).deepCopy()
                                : Json.MAPPER.createObjectNode())
                        .set(name, today.get(n).get(drafted)))
                .toList();
        return new EditedJob(JobEditor.withField(text, name, written), context.with(samples, context.dropped()), notes)
                .noting("The field `" + name + "` was added.");
    }

    private static String selectorOf(JsonNode field) {
        return field.isObject()
                ? field.path("select").asString("") + field.path("regex").asString("")
                : field.asString("");
    }
}
