package dev.amble.reveal.records;

import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.records.spelling.Moment;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** A body that is parsed once, and on which any number of lists and fields can be tried, exactly as a run reads them. */
@Internal
public final class ParsedBody {
    private static final Pattern JSON = Pattern.compile("\\uFEFF?(\\)]}',?)?\\s*+[{\\[]");

    private final Map<Selector, List<DocumentPart>> items = new HashMap<>();
    private final WholeDocument page;
    private final Request asked;
    private final ZonedDateTime now;

    public ParsedBody(Text text, Request asked, Document document, ZonedDateTime now) {
        this(new WholeDocument(text, document.url(), document.next()), asked, now);
    }

    private ParsedBody(WholeDocument page, Request asked, ZonedDateTime now) {
        this.page = page;
        this.asked = asked;
        this.now = now;
    }

    /** The same body, with its dates read in another zone. */
    public ParsedBody in(ZoneId zone) {
        return new ParsedBody(page, asked, now.withZoneSameInstant(zone));
    }

    public Request asked() {
        return asked;
    }

    public WebUrl url() {
        return page.url();
    }

    /** A JSON value, or the root element of markup. */
    public DocumentPart root() {
        List<DocumentPart> data = JSON.matcher(page.text()).lookingAt() ? select(page, "$") : List.of();
        return data.isEmpty() ? page.select(new Selector(".")).get(0) : data.get(0);
    }

    /** Nothing for JSON and XML. */
    public Optional<Html> html() {
        return root() instanceof ElementPart ? page.html() : Optional.empty();
    }

    public List<DocumentPart> select(String selector) {
        return select(page, selector);
    }

    /** Nothing where the selector is of the wrong kind for the part. */
    public static List<DocumentPart> select(DocumentPart scope, String selector) {
        try {
            return scope.select(new Selector(selector));
        } catch (UnreadableException e) {
            return List.of();
        }
    }

    public List<DocumentPart> items(Selector item) {
        List<DocumentPart> found = items.computeIfAbsent(item, same -> select(item.text()));
        return found.size() == 1 && JsonPart.namesOneValue(item) ? found.get(0).members() : found;
    }

    public Finding.Listing listing(ListSpec list) {
        try {
            return new ListExtractor(page, asked, now, now.toInstant(), false)
                    .listing(list, page, Json.MAPPER.createObjectNode());
        } catch (UnreadableException e) {
            return new Finding.Listing(list.name(), "", List.of(), null, List.of(), false);
        }
    }

    /** The list's next page, without reading its entries. */
    public Optional<Request> next(ListSpec list) {
        root();
        return Optional.ofNullable(new ListExtractor(page, asked, now, now.toInstant(), false)
                .next(list, page, Json.MAPPER.createObjectNode(), new EntryProblems(false)));
    }

    /** The field's value within a part of this body; nothing if it is missing or invalid. */
    public Optional<JsonNode> value(FieldSpec field, DocumentPart scope) {
        JsonNode value = new FieldExtractor(page, now).field(field, false, scope, new EntryProblems(false));
        return Optional.of(value).filter(found -> !found.isNull() && !(found.isArray() && found.isEmpty()));
    }

    public Optional<Moment> date(FieldSpec date, DocumentPart scope) {
        return new FieldExtractor(page, now).date(date, scope, new EntryProblems(false));
    }

    public Optional<Request> link(LinkSpec link, DocumentPart entry) {
        return new LinkRequests(page, now)
                .request("link", link, Tier.DETAIL, entry, Json.MAPPER.createObjectNode(), new EntryProblems(false))
                .map(LinkRequests.Link::request);
    }
}
