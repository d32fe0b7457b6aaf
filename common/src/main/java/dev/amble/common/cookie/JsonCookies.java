package dev.amble.common.cookie;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import okhttp3.Cookie;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The JSON that browser extensions, Selenium, Puppeteer and Playwright export. */
final class JsonCookies {
    private JsonCookies() {}

    static List<Cookie> parse(String text) {
        JsonNode export;
        try {
            export = Json.MAPPER.readTree(text);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw NetscapeCookies.mistake(Math.max(1, line), "it is a JSON export, but not valid JSON");
        }
        JsonNode listed = export.has("cookies") ? export.path("cookies") : export;
        List<Cookie> cookies = new ArrayList<>();
        for (JsonNode each : listed.isArray() ? listed : List.of(listed)) {
            Function<String, InvalidJobException> mistake = what -> new InvalidJobException(
                    "cookie %d of the JSON export: %s. %s".formatted(cookies.size() + 1, what, NetscapeCookies.REMEDY));
            if (!Stream.of("domain", "name", "value")
                    .allMatch(key -> each.path(key).isString())) {
                throw mistake.apply("it lacks a domain, a name or a value");
            }
            cookies.add(fields(each).cookie(mistake));
        }
        return cookies;
    }

    private static CookieFields fields(JsonNode cookie) {
        long expiry = Stream.of("expirationDate", "expires", "expiry")
                .map(cookie::path)
                .filter(JsonNode::isNumber)
                .mapToLong(seconds -> (long) seconds.doubleValue(0))
                .findFirst()
                .orElse(0);
        return new CookieFields(
                cookie.path("domain").stringValue(),
                !cookie.path("hostOnly").asBoolean(true),
                requireNonNullElse(cookie.path("path").stringValue("/"), "/"),
                cookie.path("secure").asBoolean(false),
                expiry,
                cookie.path("name").stringValue(),
                cookie.path("value").stringValue(),
                cookie.path("httpOnly").asBoolean(false));
    }
}
