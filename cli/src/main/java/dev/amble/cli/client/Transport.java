package dev.amble.cli.client;

import dev.amble.common.text.Json;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.UnknownHostException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Sends one HTTP request to the frontier, and turns failures into messages for the user. It uses HttpURLConnection,
 * which starts the fastest.
 */
final class Transport {
    private static final int CONNECT_MILLIS = 10_000;
    private static final int READ_MILLIS = 60_000;

    /**
     * For slow calls: a check queues at its site, a run may have millions of seeds, and an export may sort much data
     * first.
     */
    private static final int SLOW_READ_MILLIS = 600_000;

    private final Server server;

    Transport(Server server) {
        this.server = server;
    }

    /** The response body, or empty if the server says that it is gone. Reading it may throw {@link Outage}. */
    Optional<InputStream> send(String method, String path, byte @Nullable [] json) {
        try {
            HttpURLConnection http = server.open(path);
            http.setRequestMethod(method);
            http.setInstanceFollowRedirects(false);
            http.setConnectTimeout(CONNECT_MILLIS);
            http.setReadTimeout(
                    path.matches(".*/(checks|drafts\\?.*|mends|runs|resume|retry|cancel|sql|store|hold|export\\?.*)")
                                    || method.equals("DELETE")
                            ? SLOW_READ_MILLIS
                            : READ_MILLIS);
            http.setRequestProperty("Accept", "application/json, */*");
            if (json != null) {
                http.setRequestProperty("Content-Type", "application/json; charset=utf-8");
                http.setDoOutput(true);
                http.getOutputStream().write(json);
            }
            int status = http.getResponseCode();
            if (status == HttpURLConnection.HTTP_GONE) return Optional.empty();
            if (status / 100 != 2) throw refusal(status, http);
            return Optional.of(new Download(http.getInputStream(), http.getContentLengthLong()));
        } catch (IOException e) {
            throw outage(e);
        }
    }

    private Failure refusal(int status, HttpURLConnection http) throws IOException {
        if (status == 401) return Failure.of(server + " refused the token; check AMBLE_TOKEN");
        String detail =
                detail(http).orElse("%s answered %d, and not as an Amble frontier does".formatted(server, status));
        return switch (status) {
            case 400, 404, 413 -> Failure.usage(detail);
            case 502, 503, 504 -> new Outage(detail);
            default -> Failure.of(detail);
        };
    }

    /** RFC 9457, section 3.1.4. */
    private static Optional<String> detail(HttpURLConnection http) throws IOException {
        try (InputStream problem = http.getErrorStream()) {
            return problem == null
                    ? Optional.empty()
                    : Json.MAPPER.readTree(problem).path("detail").stringValueOpt();
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    private Outage outage(IOException fault) {
        String why = fault instanceof UnknownHostException ? "no such host" : fault.getMessage();
        return new Outage("cannot reach " + server + ": " + why);
    }

    /** Throws network failures as outages, so that they are not taken for failures of the target disk. */
    private final class Download extends FilterInputStream {
        private long owed;

        Download(InputStream body, long length) {
            super(body);
            owed = length;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            try {
                int read = in.read(buffer, offset, length);
                if (read < 0 && owed > 0) throw new IOException("its answer broke off");
                owed -= Math.max(read, 0);
                return read;
            } catch (IOException e) {
                throw outage(e);
            }
        }
    }
}
