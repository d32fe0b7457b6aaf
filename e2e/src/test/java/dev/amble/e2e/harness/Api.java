package dev.amble.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import tools.jackson.databind.JsonNode;

/** The frontier's HTTP API. An empty {@code token} sends none. */
public record Api(URI address, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Answer(int status, HttpHeaders headers, byte[] bytes) {
        public String text() {
            return new String(bytes, UTF_8);
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(bytes);
        }

        /** The body of an answer that must have succeeded. */
        public <T> T as(Class<T> type) {
            assertThat(status).as(this::text).isBetween(200, 299);
            return Json.MAPPER.readValue(bytes, type);
        }
    }

    public Api anonymous() {
        return new Api(address, "");
    }

    public Answer get(String path) {
        return send("GET", path, "");
    }

    public Answer post(String path, Object body) {
        return send("POST", path, body);
    }

    /** A string is sent as it is, and anything else as JSON. {@code headers} are names and values in turn. */
    public Answer send(String method, String path, Object body, String... headers) {
        String text = body instanceof String verbatim ? verbatim : Json.write(body);
        var request = HttpRequest.newBuilder(address.resolve(path))
                .timeout(Installation.PATIENCE)
                .method(method, BodyPublishers.ofString(text));
        if (!text.isEmpty()) request.header("Content-Type", text.startsWith("{") ? "application/json" : "text/plain");
        if (!token.isEmpty()) request.header("Authorization", "Bearer " + token);
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        try {
            var response = HTTP.send(request.build(), BodyHandlers.ofByteArray());
            return new Answer(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
