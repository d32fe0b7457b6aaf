package dev.amble.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a {@link Site} answers. The connection is dropped if {@code sent} is less than the body. */
public record Response(int status, List<Map.Entry<String, String>> headers, byte[] body, int sent) {
    public Response(int status, List<Map.Entry<String, String>> headers, byte[] body) {
        this(status, headers, body, body.length);
    }

    public Response brokenAfter(int bytes) {
        return new Response(status, headers, body, bytes);
    }

    public static Response status(int status) {
        return new Response(status, List.of(), new byte[0]);
    }

    public static Response of(String mediaType, byte[] body) {
        return new Response(200, List.of(Map.entry("Content-Type", mediaType)), body);
    }

    public static Response of(String mediaType, String text) {
        return of(mediaType + "; charset=utf-8", text.getBytes(UTF_8));
    }

    public static Response html(String html) {
        return of("text/html", html);
    }

    public static Response redirect(String location) {
        return status(302).with("Location", location);
    }

    public Response with(String name, String value) {
        return new Response(
                status,
                Stream.concat(headers.stream(), Stream.of(Map.entry(name, value)))
                        .toList(),
                body,
                sent);
    }
}
