package dev.amble.common.job.document;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.job.Access;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.document.Node.Mapping;
import dev.amble.common.job.document.Node.Scalar;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads headers and the session. These are secrets, so no message here quotes a value. */
final class AccessReader {
    /** RFC 9110, sections 5.1 and 5.5. */
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private static final Pattern HEADER_VALUE = Pattern.compile("[\\t -~]*");
    private static final Set<String> TRANSPORT_HEADERS =
            Set.of("host", "content-length", "transfer-encoding", "connection", "upgrade");

    private AccessReader() {}

    static Access read(Mapping job, boolean named) {
        Mapping session = AllowedKeys.SESSION.check(job.block("session"));
        Optional<Node> file = job.get("cookies").or(() -> session.get("cookies"));
        if (file.isPresent()) {
            throw file.get()
                    .mistake("a server reads no files; send the file's text as session.cookieText,"
                            + " or start the job with amble run");
        }
        return new Access(
                job.value("userAgent")
                        .map(agent -> headerValue(agent.text(), agent.place()))
                        .orElse(null),
                headers(job),
                session.value("cookieText").map(AccessReader::cookies).orElse(null),
                named && job.get("session").isPresent(),
                session.get("expiredWhen").map(AccessReader::expiry).orElse(null));
    }

    private static String cookies(Scalar text) {
        try {
            return NetscapeCookies.requireAny(text.raw());
        } catch (InvalidJobException e) {
            throw text.mistake(String.valueOf(e.getMessage()));
        }
    }

    private static Map<String, String> headers(Mapping job) {
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        for (String key : List.of("headers", "header")) {
            for (Node given : job.get(key).map(Node::each).orElse(List.of())) {
                if (given instanceof Mapping named) {
                    named.entries().forEach((name, value) -> {
                        var place =
                                new Place(value.place().line(), given.place().path());
                        String header = headerName(name, place);
                        headers.put(header, headerValue(value.scalar().text(), value.place()));
                    });
                } else {
                    String[] parts = given.scalar().text().split(":", 2);
                    String name = headerName(parts.length == 2 ? parts[0].strip() : "", given.place());
                    headers.put(name, headerValue(parts[1].strip(), given.place()));
                }
            }
        }
        return Collections.unmodifiableMap(headers);
    }

    private static String headerName(String name, Place place) {
        if (!HEADER_NAME.matcher(name).matches()) {
            throw place.mistake("is not a header; write it like \"Accept-Language: ko\"");
        }
        if (TRANSPORT_HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
            throw place.mistake(name + " is set by Amble for each request; remove it");
        }
        return name;
    }

    private static String headerValue(String value, Place place) {
        if (!HEADER_VALUE.matcher(value).matches()) {
            throw place.mistake("a header's value must be one line of ASCII; percent-encode other characters");
        }
        return value;
    }

    private static Access.Expiry expiry(Node node) {
        if (!(node instanceof Mapping mapping) || mapping.entries().isEmpty()) {
            throw node.mistake("needs a sign, such as {select: \"form#login\"}, {status: 401} or {redirect: /login}");
        }
        Mapping signs = AllowedKeys.EXPIRED_WHEN.check(node);
        return new Access.Expiry(
                signs.value("select").map(ExpressionValidator::css).orElse(null),
                signs.value("status").map(AccessReader::status).orElse(null),
                signs.value("redirect").map(Scalar::text).orElse(null));
    }

    private static int status(Scalar status) {
        if (!status.text().matches("[2-5]\\d\\d")) {
            throw status.wrong("is not an HTTP status; write it like 401");
        }
        return Integer.parseInt(status.text());
    }
}
