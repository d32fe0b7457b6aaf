package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.ListSpec;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.net.URLEncoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Increments a list's page parameter: in the query if it is there, else in the request body if there is one. */
final class PageCounter {
    private static final Pattern COUNT = Pattern.compile("\\d{1,15}");

    private PageCounter() {}

    static Request after(Request asked, ListSpec.PageParam param, WebUrl referer) {
        var http = asked.url().http();
        Request.Payload payload = asked.payload();
        if (payload == null || http.queryParameterNames().contains(param.name())) {
            http = http.newBuilder()
                    .encodedQuery(inForm(requireNonNullElse(http.encodedQuery(), ""), param))
                    .build();
        } else {
            String body = new String(payload.bytes(), UTF_8);
            String counted = payload.contentType().contains("json") ? inJson(body, param) : inForm(body, param);
            payload = new Request.Payload(payload.contentType(), counted.getBytes(UTF_8));
        }
        return new Request(new WebUrl(http), asked.method(), payload, referer, Tier.CRAWL, asked.wants());
    }

    /** The other parameters keep their order and their bytes. */
    private static String inForm(String form, ListSpec.PageParam param) {
        String escaped = URLEncoder.encode(param.name(), UTF_8);
        Matcher present = Pattern.compile(
                        "(?:^|&)(?:" + Pattern.quote(param.name()) + "|" + Pattern.quote(escaped) + ")=([^&]*)")
                .matcher(form);
        return present.find()
                ? form.substring(0, present.start(1)) + after(present.group(1), param) + form.substring(present.end(1))
                : form + (form.isEmpty() ? "" : "&") + escaped + "=" + after("", param);
    }

    private static String inJson(String body, ListSpec.PageParam param) {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(body);
        } catch (JacksonException e) {
            throw new UnreadableException("cannot count pageParam: the list's body is not valid JSON");
        }
        JsonNode owner = json.has(param.name()) ? json : requireNonNullElse(json.findParent(param.name()), json);
        if (!(owner instanceof ObjectNode object)) {
            throw new UnreadableException("cannot count pageParam: add " + param.name() + " to the list's body");
        }
        JsonNode old = object.path(param.name());
        long next = after(old.isValueNode() ? old.asString() : "", param);
        if (old.isString()) {
            object.put(param.name(), Long.toString(next));
        } else {
            object.put(param.name(), next);
        }
        return Json.write(json);
    }

    private static long after(String value, ListSpec.PageParam param) {
        return (COUNT.matcher(value).matches() ? Long.parseLong(value) : param.first()) + param.step();
    }
}
