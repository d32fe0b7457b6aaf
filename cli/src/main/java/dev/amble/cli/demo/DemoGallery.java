package dev.amble.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One page of thumbnails, each a link to its original, served on loopback until closed. */
public final class DemoGallery implements AutoCloseable {
    private static final List<DemoPicture> PICTURES = List.of(
            new DemoPicture("First light", 0x355c9b, 0xffc9a0, 0x1c2140),
            new DemoPicture("Pine ridge", 0x7fb8c4, 0xf2f0d0, 0x0f3028),
            new DemoPicture("Ember valley", 0x5a1846, 0xff9a4d, 0x220a20),
            new DemoPicture("Blue hour", 0x0d1b4c, 0x7fa6e0, 0x050a20),
            new DemoPicture("Dune walk", 0xe9895c, 0xffe6b0, 0x6b2a1a),
            new DemoPicture("Heather moor", 0x6a5aa8, 0xf9c6d8, 0x2a1740),
            new DemoPicture("Glacier pass", 0x4a90d0, 0xeaf6ff, 0x173a5e),
            new DemoPicture("Tea terraces", 0xa5cfa0, 0xfff3b8, 0x24461a),
            new DemoPicture("Harvest moon", 0x10142a, 0xc98a55, 0x0a0810),
            new DemoPicture("Coral coast", 0x1f9aa8, 0xffc2b0, 0x0c3644),
            new DemoPicture("Ink wash", 0xb4b8bd, 0xf7f4ec, 0x1b1d22),
            new DemoPicture("Last mile", 0xb0355a, 0xffd479, 0x2c1030));
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>Twelve walks</title>
            <style>
              :root { color-scheme: light dark; font-family: system-ui, sans-serif }
              body { max-width: 66rem; margin: 3rem auto; padding: 0 1rem }
              main { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1.5rem }
              figure { margin: 0 }
              img { width: 100%%; height: auto; border-radius: .5rem }
            </style>
            <h1>Twelve walks</h1>
            <main>
            %s</main>
            """;
    private static final String FIGURE = """
            <figure><a href="/originals/%1$s.png"><img src="/thumbs/%1$s.png" width="300" height="200" alt="%2$s"></a>
            <figcaption>%2$s</figcaption></figure>
            """;

    private final ExecutorService painters = Executors.newFixedThreadPool(4);
    private final HttpServer server;

    private DemoGallery() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.setExecutor(painters);
        server.createContext("/", DemoGallery::answer);
        server.start();
    }

    public static DemoGallery start() {
        System.setProperty("java.awt.headless", "true");
        try {
            return new DemoGallery();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot serve the demo gallery on loopback", e);
        }
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            byte[] body = path.equals("/") ? page() : picture(path);
            if (body == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders()
                    .set("Content-Type", path.equals("/") ? "text/html; charset=utf-8" : "image/png");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static byte[] page() {
        String figures = PICTURES.stream()
                .map(picture -> FIGURE.formatted(picture.slug(), picture.title()))
                .collect(Collectors.joining());
        return PAGE.formatted(figures).getBytes(UTF_8);
    }

    private static byte @Nullable [] picture(String path) throws IOException {
        for (DemoPicture picture : PICTURES) {
            if (path.equals("/originals/" + picture.slug() + ".png")) return picture.png(1200, 800);
            if (path.equals("/thumbs/" + picture.slug() + ".png")) return picture.png(300, 200);
        }
        return null;
    }

    @Override
    public void close() {
        server.stop(0);
        painters.shutdownNow();
    }
}
