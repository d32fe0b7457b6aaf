package dev.amble.reveal.records;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Clicks;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.ScriptLinks;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.databind.node.ObjectNode;

/** Builds the request for a job's {@code link} or {@code next}. */
record LinkRequests(WholeDocument page, ZonedDateTime now) {
    /** A last page's dead link is {@code void(0)} or a message, and names no page. */
    private static final Pattern PAGING_CALL =
            Pattern.compile("\\b(?!void|alert)[\\w$]{1,60}+\\([^)]{0,60}?([1-9]|Next)[^)]{0,60}+\\)");

    /**
     * @param fragment what follows the link's "#", if anything
     * @param clicked whether it was read from a script or a form
     * @param chosen the fields of that form which the click sets
     */
    record Link(Request request, String fragment, boolean clicked, Set<String> chosen) {}

    /** The JavaScript paging call behind a link that the job treats as a plain link, if there is one. */
    static Optional<String> pagingCall(LinkSpec link, DocumentPart scope) {
        Selector select = link.select();
        if (select == null || select.isJsonPath() || link.regex() != null || link.template() != null) {
            return Optional.empty();
        }
        try {
            return scope.select(new Selector(select.css())).stream()
                    .flatMap(part -> part instanceof ElementPart markup ? scriptsOf(markup.element()) : Stream.empty())
                    .flatMap(script -> PAGING_CALL.matcher(script).results())
                    .map(MatchResult::group)
                    .findFirst();
        } catch (UnreadableException e) {
            return Optional.empty();
        }
    }

    private static Stream<String> scriptsOf(Element link) {
        String href = link.attr("href").strip();
        return href.isEmpty() || href.startsWith("#") || href.startsWith("javascript:")
                ? Stream.of(href, link.attr("onclick"))
                : Stream.empty();
    }

    /** Nothing where the link cannot be made, and then {@code problems} says why. */
    Optional<Link> request(
            String key, LinkSpec link, Tier tier, DocumentPart scope, ObjectNode parent, EntryProblems problems) {
        Object source = link.select() != null ? link.select() : requireNonNull(link.template());
        List<DocumentPart> found = List.of();
        Link request = null;
        try {
            found = link.select() == null ? List.of(scope) : scope.select(link.select());
            request = request(link, tier, found, scope, parent);
        } catch (UnreadableException e) {
            request = clicked(link, tier, scope).orElse(null);
            if (request == null) problems.add(key, source, e.phrase());
        }
        problems.matched(
                key, source, found, request == null ? null : request.request().url());
        return Optional.ofNullable(request);
    }

    /** Where no match holds an address, a click on one may still lead somewhere. */
    private Optional<Link> clicked(LinkSpec link, Tier tier, DocumentPart scope) {
        Selector select = link.select();
        Html html = page.html().orElse(null);
        boolean plain = link.regex() == null && link.template() == null && link.body() == null;
        if (html == null || !plain || select == null || select.isJsonPath() || scope instanceof JsonPart) {
            return Optional.empty();
        }
        return scope.select(new Selector(select.css())).stream()
                .flatMap(part -> part instanceof ElementPart markup
                        ? Clicks.on(html, markup.element(), tier).stream()
                        : Stream.empty())
                .findFirst()
                .map(click -> new Link(click.request(), "", true, click.chosen()));
    }

    /** The first match that leads somewhere: a row often starts with a "#" link, such as a checkbox's. */
    private Link request(LinkSpec link, Tier tier, List<DocumentPart> found, DocumentPart scope, ObjectNode parent) {
        UnreadableException first = null;
        for (DocumentPart part : found) {
            try {
                List<String> groups = link.select() == null ? List.of() : groups(link, part);
                boolean fromUrl = link.select() != null
                        && link.select()
                                .attribute()
                                .filter(Set.of("href", "src")::contains)
                                .isPresent();
                var filler = new TemplateFiller(scope, parent, groups, fromUrl, now, page.charset());
                String target = link.template() != null ? filler.url(link.template()) : groups.get(1);
                WebUrl url = page.resolve(target)
                        .orElseThrow(() -> new UnreadableException(EntryProblems.quote(target)
                                + " is not a link to follow; make one from it with regex and template"));
                String body = link.body() == null ? null : filler.body(link.body());
                String fragment = target.contains("#") ? target.substring(target.indexOf('#') + 1) : "";
                return new Link(Request.of(url, link.method(), body, page.url(), tier), fragment, false, Set.of());
            } catch (UnreadableException e) {
                first = requireNonNullElse(first, e);
            }
        }
        throw first != null ? first : new UnreadableException("the selector matched nothing");
    }

    /** By number. Where the regex has no group, or there is no regex, {1} is the same as {0}. */
    private static List<String> groups(LinkSpec link, DocumentPart part) {
        String text = FieldExtractor.trimmed(part.text(FieldSpec.Type.URL));
        boolean bareText = part instanceof ElementPart markup
                && link.regex() == null
                && link.template() == null
                && text.equals(FieldExtractor.trimmed(markup.text()))
                && !markup.element().hasAttr("href")
                && (!text.contains("/") || ScriptLinks.runsScript(markup.element()));
        if (bareText) throw new UnreadableException("found an element without href; name the attribute, as in a@href");
        if (text.isEmpty() || (part instanceof JsonPart data && data.value() instanceof Boolean yes && !yes)) {
            throw new UnreadableException("the selector found an empty value");
        }
        if (link.regex() == null) return List.of(text, text);
        MatchResult match = JobRegex.run(
                        link.regex(), text, matcher -> matcher.results().findFirst())
                .orElseThrow(() ->
                        new UnreadableException("regex " + link.regex() + " is not in " + EntryProblems.quote(text)));
        return IntStream.rangeClosed(0, Math.max(1, match.groupCount()))
                .mapToObj(group -> requireNonNullElse(match.group(Math.min(group, match.groupCount())), ""))
                .toList();
    }
}
