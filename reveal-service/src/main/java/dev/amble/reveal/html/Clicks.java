package dev.amble.reveal.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.action.ActionGuard;
import dev.amble.common.action.LinkMarkup;
import dev.amble.common.job.Tier;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Request;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.limit.Budget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.jspecify.annotations.Nullable;

/**
 * Gives the request that a click on an element would make, without a browser: a link, a submit button, a script that
 * sets hidden fields and submits their form, an ASP.NET postback, or a button that holds its address in an attribute.
 * A script or form that seems to act gives none.
 */
@Internal
public final class Clicks {
    private static final int LONGEST_HANDLER = 1000;
    private static final ActionGuard GUARD = new ActionGuard(ActionRules.DEFAULT);
    private static final List<String> ADDRESS_ATTRIBUTES =
            List.of("hx-get", "data-hx-get", "data-href", "data-url", "data-link", "data-next-url", "data-next");
    private static final Set<String> BUTTON_TYPES = Words.setOf("submit image button reset file");
    private static final Pattern TURNS_PAGES = Pattern.compile("(?i)pag(e|ing)|list|move");
    private static final Pattern PAGE_FIELD = Pattern.compile(
            "(?i)(?!\\w*per_?page)\\w*page(_?(no|num|number|index|idx))?|paged|pg|pn|cp|offset|start|limitstart|skip");

    /** @param chosen the form's fields that this click sets, which tell it from others on the page; empty for a link */
    public record Click(Request request, Set<String> chosen) {}

    private Clicks() {}

    public static Optional<Request> request(Html page, Element element, Tier tier) {
        return on(page, element, tier).map(Click::request);
    }

    public static Optional<Click> on(Html page, Element element, Tier tier) {
        if (element.hasAttr("disabled")) return Optional.empty();
        return page.target(element)
                .map(url -> link(page, url, tier))
                .or(() -> byScript(page, element, tier))
                .or(() -> byAttribute(page, element, tier))
                .or(() -> bySubmitting(page, element, tier));
    }

    /** Whether a field or parameter of this name usually holds a page's number or offset. */
    public static boolean countsPages(String name) {
        return PAGE_FIELD.matcher(name).matches();
    }

    private static Click link(Html page, WebUrl url, Tier tier) {
        return new Click(Request.get(url, page.url(), tier, Request.Wants.PAGE), Set.of());
    }

    private static Optional<Click> byScript(Html page, Element element, Tier tier) {
        String href = element.attr("href").strip();
        boolean inHref = href.regionMatches(true, 0, "javascript:", 0, 11);
        String handler = element.attr("onclick") + ";" + (inHref ? Escapes.decoded(href.substring(11)) : "");
        if (handler.length() == 1 || handler.length() > LONGEST_HANDLER) return Optional.empty();
        var trace = new HandlerTrace(page, handler);
        if (trace.unsure || acts(page, trace.names, List.of())) return Optional.empty();
        String location = trace.properties.get("location");
        if (trace.submits && location == null) {
            return formOf(page, trace.fields.keySet(), trace.code.toString())
                    .flatMap(form -> submitted(page, form, trace.fields, trace.properties, tier));
        }
        if (location != null && !trace.submits) {
            return page.resolve(location).filter(url -> !url.equals(page.url())).map(url -> link(page, url, tier));
        }
        return trace.foreignCalls.entrySet().stream()
                .filter(call ->
                        tier == Tier.CRAWL && TURNS_PAGES.matcher(call.getKey()).find())
                .filter(call -> call.getValue().size() == 1)
                .findFirst()
                .flatMap(call -> toPage(page, call.getValue().get(0), tier));
    }

    private static Optional<Click> byAttribute(Html page, Element element, Tier tier) {
        return ADDRESS_ATTRIBUTES.stream()
                .map(element::attr)
                .filter(address -> address.contains("/") || address.contains("?"))
                .flatMap(address -> page.resolve(address).stream())
                .findFirst()
                .filter(url -> !acts(page, Words.namesOf(element).toList(), List.of()))
                .map(url -> link(page, url, tier))
                .or(() -> tier == Tier.CRAWL ? toPage(page, element.attr("data-page"), tier) : Optional.empty());
    }

    /** The script is in another file, but the page has a form with a hidden page number. */
    private static Optional<Click> toPage(Html page, String number, Tier tier) {
        if (!number.matches("\\d{1,9}")) return Optional.empty();
        for (Element form : page.forms()) {
            for (Element field : fieldsOf(form)) {
                if (field.attr("type").equalsIgnoreCase("hidden") && countsPages(field.attr("name"))) {
                    return submitted(page, form, Map.of(field.attr("name"), number), Map.of(), tier);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Click> bySubmitting(Html page, Element button, Tier tier) {
        String type = button.attr("type").toLowerCase(Locale.ROOT);
        boolean submits = type.equals("submit") || (type.isEmpty() && button.nameIs("button"));
        Element form = submits && !button.hasAttr("onclick") ? button.closest("form") : null;
        String name = button.attr("name");
        if (form == null || acts(page, List.of(name), List.of(button.text(), button.val()))) return Optional.empty();
        Map<String, String> properties =
                button.hasAttr("formaction") ? Map.of("action", button.attr("formaction")) : Map.of();
        return submitted(page, form, name.isEmpty() ? Map.of() : Map.of(name, button.val()), properties, tier);
    }

    private static boolean acts(Html page, List<String> names, List<String> labels) {
        boolean confirms =
                names.stream().anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("confirm"));
        return GUARD.button(page.url(), new LinkMarkup(labels, names, null, confirms))
                .isPresent();
    }

    /** Of the forms that have all these fields, the one that the code names, or else the first. */
    private static Optional<Element> formOf(Html page, Set<String> set, String code) {
        Set<String> wanted = set.contains("__EVENTTARGET") ? Set.of("__VIEWSTATE") : set;
        List<Element> fitting = page.forms().stream()
                .filter(form ->
                        wanted.stream().allMatch(name -> field(form, name).isPresent()))
                .toList();
        Set<String> words = Set.copyOf(List.of(code.split("[^\\w$-]+")));
        return fitting.stream()
                .filter(form -> Stream.of(form.attr("name"), form.id())
                        .anyMatch(name -> !name.isEmpty() && words.contains(name)))
                .findFirst()
                .or(() -> fitting.stream().findFirst().filter(form -> !wanted.isEmpty() || fitting.size() == 1));
    }

    private static Optional<Element> field(Element form, String nameOrId) {
        return fieldsOf(form).stream()
                .filter(field ->
                        field.attr("name").equals(nameOrId) || field.id().equals(nameOrId))
                .findFirst();
    }

    private static List<Element> fieldsOf(Element form) {
        Budget.check();
        return form instanceof FormElement parsed ? parsed.elements() : List.of();
    }

    /** HTML, "form submission algorithm". */
    private static Optional<Click> submitted(
            Html page, Element form, Map<String, String> set, Map<String, String> properties, Tier tier) {
        Map<String, String> chosen = new LinkedHashMap<>();
        set.forEach((name, value) ->
                chosen.put(field(form, name).map(own -> own.attr("name")).orElse(name), value));
        String data = encoded(page, form, chosen);
        String action = properties.getOrDefault("action", form.attr("action")).strip();
        Optional<WebUrl> target = action.isEmpty() ? Optional.of(page.url()) : page.resolve(action);
        Set<String> names = Set.copyOf(chosen.keySet());
        if (!properties.getOrDefault("method", form.attr("method")).equalsIgnoreCase("post")) {
            return target.flatMap(url -> url.resolve("?" + data))
                    .filter(WebUrl::fits)
                    .map(url -> new Click(link(page, url, tier).request(), names));
        }
        Budget.hold(4L * data.length());
        var payload = new Request.Payload("application/x-www-form-urlencoded", data.getBytes(UTF_8));
        return target.filter(url -> GUARD.post(url, data).isEmpty())
                .map(url -> new Click(new Request(url, "POST", payload, page.url(), tier, Request.Wants.PAGE), names));
    }

    private static String encoded(Html page, Element form, Map<String, String> chosen) {
        var data = new StringJoiner("&");
        Map<String, String> unsent = new LinkedHashMap<>(chosen);
        for (Element field : fieldsOf(form)) {
            String name = field.attr("name");
            String value = chosen.containsKey(name) ? unsent.remove(name) : valueOf(field);
            if (!name.isEmpty() && value != null) data.add(page.formEncoded(name) + "=" + page.formEncoded(value));
        }
        unsent.forEach((name, value) -> data.add(page.formEncoded(name) + "=" + page.formEncoded(value)));
        return data.toString();
    }

    /** Null for a control that a form does not send. */
    private static @Nullable String valueOf(Element field) {
        String type = field.attr("type").toLowerCase(Locale.ROOT);
        if (field.hasAttr("disabled") || BUTTON_TYPES.contains(type) || !field.is("input, select, textarea")) {
            return null;
        }
        if (field.nameIs("select")) {
            Element selected = field.selectFirst("option[selected]");
            Element option = selected != null ? selected : field.selectFirst("option");
            return option == null ? null : option.hasAttr("value") ? option.attr("value") : option.text();
        }
        if (!type.equals("checkbox") && !type.equals("radio")) return field.val();
        return !field.hasAttr("checked") ? null : field.hasAttr("value") ? field.val() : "on";
    }
}
