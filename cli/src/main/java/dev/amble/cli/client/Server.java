package dev.amble.cli.client;

import dev.amble.cli.stack.Endpoints;
import dev.amble.cli.stack.Home;
import dev.amble.cli.stack.LocalStack;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** The frontier that a command talks to: the local stack's, or a remote one. */
public sealed interface Server {

    /** Not yet connected. {@code path} starts with a slash. */
    HttpURLConnection open(String path) throws IOException;

    /** What to add to a command that is suggested to the user, so that it reaches this server. */
    String flag();

    /** Looked up for each request, since a stack that starts again may take another port. */
    record Local(Home home) implements Server {
        @Override
        public HttpURLConnection open(String path) throws IOException {
            Endpoints stack = LocalStack.running(home).orElseThrow(() -> new Outage("the local stack has stopped"));
            return signed(stack.api().resolve(path).toURL().openConnection(Proxy.NO_PROXY), stack.token());
        }

        @Override
        public String flag() {
            return "";
        }

        @Override
        public String toString() {
            return "the local stack";
        }
    }

    record Remote(URI base, String token, String flag) implements Server {
        /** {@code typed} says that the address came from {@code --server}, and not from the environment. */
        public static Remote of(String address, boolean typed, String token) {
            URI base = parse(address.strip().replaceAll("/+$", ""))
                    .orElseThrow(() -> Failure.usage("the server must be a URL such as https://amble.example.com"));
            if (!token.strip().matches("[ -~]+")) throw Failure.usage("set AMBLE_TOKEN to the token of " + base);
            return new Remote(base, token.strip(), typed ? " --server " + base : "");
        }

        private static Optional<URI> parse(String address) {
            try {
                return Optional.of(new URI(address)).filter(uri -> address.matches("(?i)https?://[^/?#@]+[^?#]*"));
            } catch (URISyntaxException e) {
                return Optional.empty();
            }
        }

        @Override
        public HttpURLConnection open(String path) throws IOException {
            return signed(URI.create(base + path).toURL().openConnection(), token);
        }

        @Override
        public String toString() {
            return base.toString();
        }
    }

    private static HttpURLConnection signed(java.net.URLConnection connection, String token) {
        connection.setRequestProperty("Authorization", "Bearer " + token);
        return (HttpURLConnection) connection;
    }
}
