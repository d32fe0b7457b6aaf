package dev.amble.common.job.document;

import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.LinkSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.job.Template;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads links and bodies, and checks that every placeholder in them will have a value. */
final class LinkSpecReader {
    private static final Pattern LIKE_A_URL = Pattern.compile("(/|\\?|\\.\\.?/|https?://).*");
    private static final Pattern BRACED_WORD = Pattern.compile("\\{[\\p{L}@][^{}\"]*}");
    private static final int NO_GROUPS = -1;

    /** The names of the parent's fields; null for the top list. */
    private final @Nullable List<String> parent;

    LinkSpecReader(@Nullable List<FieldSpec> parent) {
        this.parent =
                parent == null ? null : parent.stream().map(FieldSpec::name).toList();
    }

    /** @param defaults gives the method and the body where the link does not */
    LinkSpec read(Node node, Mapping defaults) {
        Mapping link = AllowedKeys.LINK.check(spelledOut(node));
        for (String key : List.of("method", "body")) {
            if (link.get(key).isEmpty() && defaults.get(key).isPresent()) {
                link = link.with(key, defaults.get(key).get());
            }
        }
        if (link.get("template").isEmpty() || link.get("regex").isPresent()) {
            link.need("select", "select: a@href");
        }
        Selector select =
                link.value("select").map(ExpressionValidator::selector).orElse(null);
        String regex = link.value("regex").map(ExpressionValidator::regex).orElse(null);
        int groups = select == null
                ? NO_GROUPS
                : Math.max(
                        1,
                        regex == null ? 0 : Pattern.compile(regex).matcher("").groupCount());
        return new LinkSpec(
                select,
                regex,
                link.value("template").map(url -> url(url, groups)).orElse(null),
                method(link),
                link.value("body").map(body -> template(body, groups)).orElse(null));
    }

    static String method(Mapping request) {
        boolean hasBody = request.get("body").isPresent();
        String method = request.value("method")
                .map(word -> word.oneOf(List.of("GET", "POST")))
                .orElse(hasBody ? "POST" : "GET");
        if (hasBody && method.equals("GET")) {
            throw request.mistake("a GET has no body; write method: POST, or move the parameters into the URL");
        }
        return method;
    }

    String listBody(Scalar body) {
        if (parent == null && body.raw().contains("{$")) {
            throw body.mistake("is sent before there is an entry to read; it may hold only {today} and {yesterday}");
        }
        return template(body, NO_GROUPS);
    }

    private static Node spelledOut(Node node) {
        if (!(node instanceof Scalar link)) {
            return node;
        }
        boolean template = LIKE_A_URL.matcher(link.text()).matches()
                || Template.PLACEHOLDER.matcher(link.text()).find();
        return new Mapping(node.place(), Map.of(template ? "template" : "select", node));
    }

    private String url(Scalar url, int groups) {
        Matcher unknown =
                BRACED_WORD.matcher(Template.PLACEHOLDER.matcher(url.text()).replaceAll(""));
        if (unknown.find()) {
            throw url.wrong("has an unknown placeholder; write {$.id} for the entry's JSON, {parent.id} for a field"
                    + " of the record above, {1} for a regex group, or {today}");
        }
        return template(url, groups);
    }

    private String template(Scalar template, int groups) {
        Template.PLACEHOLDER
                .matcher(template.text())
                .results()
                .forEach(found -> check(found.group(1), template, groups));
        return template.text();
    }

    private void check(String placeholder, Scalar template, int groups) {
        String braced = "{" + placeholder + "}";
        if (placeholder.startsWith("$")) {
            ExpressionValidator.checkJsonPath(placeholder, Scalar.of(template.place(), braced));
        } else if (placeholder.startsWith(Template.PARENT)) {
            String field = placeholder.substring(Template.PARENT.length());
            if (parent == null || parent.isEmpty()) {
                throw template.mistake(
                        braced + " needs a list above this one with such a field; use it under \"follow\"");
            }
            if (!parent.contains(field)) {
                throw template.mistake(braced + " is no field of the list above; did you mean {parent."
                        + SpellingSuggester.nearest(field, parent) + "}?");
            }
        } else if (Template.namesDay(placeholder)) {
            try {
                Template.day(placeholder, Instant.EPOCH.atZone(ZoneOffset.UTC));
            } catch (IllegalArgumentException e) {
                throw template.mistake(braced + " has a bad date pattern; write it like {today:yyyyMMdd}");
            }
        } else if (Integer.parseInt(placeholder) > groups) {
            throw template.mistake(braced + " needs a \"select\" and a \"regex\" with that many (groups)");
        }
    }
}
