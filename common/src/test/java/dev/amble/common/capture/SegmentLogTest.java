package dev.amble.common.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.store.BodyRef;
import dev.amble.common.store.FolderStore;
import dev.amble.common.store.Locator;
import dev.amble.common.store.PackedStore;
import dev.amble.common.store.SegmentIds;
import dev.amble.common.store.SegmentIndex;
import dev.amble.common.store.SegmentStore;
import dev.amble.common.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;

class SegmentLogTest {
    private Path root;
    private FolderStore store;
    private SegmentStore segments;
    private SegmentLog log;

    @BeforeEach
    void open(@TempDir Path folder) {
        root = folder.resolve("bodies");
        store = new FolderStore(root);
        segments = store.segments();
        log = new SegmentLog(segments, Clock.systemUTC());
    }

    @Test
    void aSegmentIsAWarcFromWhichEachExchangeIsReadBack() throws IOException {
        CapturedExchange page = exchange(200, "one");
        CapturedExchange picture = exchange(200, "stored loose");
        CapturedExchange unchanged = exchange(304, "one");
        CapturedExchange redirect = exchange(302, "");

        List<Locator> heads = log.write(List.of(
                packed(page, "one"),
                SegmentEntry.withoutBody(picture),
                SegmentEntry.withoutBody(unchanged),
                SegmentEntry.withoutBody(redirect)));
        UUID segment = heads.get(0).segment();
        assertThat(SegmentIndex.isSealed(segments, segments.find(segment).orElseThrow()))
                .isFalse();
        log.close();

        assertThat(SegmentIndex.isSealed(segments, segments.find(segment).orElseThrow()))
                .isTrue();
        List<CapturedExchange> read = new ArrayList<>();
        for (Locator head : heads) read.add(CapturedExchange.parse(segments.read(head)));
        assertThat(read).containsExactly(page, picture, unchanged, redirect);
        try (var warc = new WarcReader(fileOf(heads.get(0)))) {
            assertThat(String.join(" ", warc.records().map(WarcRecord::type).toList()))
                    .isEqualTo("warcinfo request response request revisit request revisit request response metadata");
        }
    }

    @Test
    void aTailThatIsTornAnywhereCostsOnlyItsOwnBody() throws IOException {
        CapturedExchange first = exchange(200, "confirmed");
        CapturedExchange second = exchange(200, "being written");
        Locator confirmed = log.write(List.of(packed(first, "confirmed"))).get(0);
        long synced = Files.size(fileOf(confirmed));
        Locator torn =
                log.write(List.of(packed(second, "being written"))).get(0).followedBy(second.body());
        byte[] whole = Files.readAllBytes(fileOf(confirmed));

        for (long length = synced; length < torn.offset() + torn.length(); length += 7) {
            byte[] cut = Arrays.copyOf(whole, (int) length);
            // After a power cut a file may also have its full length, with zeros at the end.
            for (byte[] left : List.of(cut, Arrays.copyOf(cut, whole.length))) {
                Files.write(fileOf(confirmed), left);
                var bodies = new PackedStore(store, Optional::empty);
                assertThat(bodies.open(first.body())).hasContent("confirmed");
                assertThatThrownBy(() -> bodies.open(second.body())).isInstanceOf(NoSuchFileException.class);
            }
        }
    }

    @Test
    void aFailedSyncAbandonsTheSegment() throws IOException {
        Locator before = log.write(List.of(bare("before"))).get(0);
        Path away = Files.move(root, root.resolveSibling("away"));

        assertThatThrownBy(() -> log.write(List.of(bare("unconfirmed"))))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("cannot write to the body store");
        assertThatThrownBy(() -> segments.read(before)).isInstanceOf(StoreException.class);

        Files.move(away, root);
        assertThat(log.write(List.of(bare("after"))).get(0).segment()).isNotEqualTo(before.segment());
        assertThat(new PackedStore(store, Optional::empty).open(refOf("before")))
                .hasContent("before");
    }

    @Test
    void eachOfManyWritersLearnsWhereItsOwnBodyIs() throws IOException, InterruptedException {
        try (var writer = new SegmentWriter(segments, Clock.systemUTC())) {
            List<CompletableFuture<Locator>> heads = IntStream.range(0, 300)
                    .parallel()
                    .mapToObj(n -> writer.append(bare("body " + n)))
                    .toList();

            for (int n = 0; n < heads.size(); n++) {
                Locator place = heads.get(n).join().followedBy(refOf("body " + n));
                assertThat(segments.read(place)).asString(UTF_8).isEqualTo("body " + n);
            }
        }
    }

    private Path fileOf(Locator place) {
        return root.resolve(SegmentIds.path(place.segment()));
    }

    private static CapturedExchange exchange(int status, String body) {
        return new CapturedExchange(
                UUID.randomUUID(),
                "http://example.test/a|b?c={d}",
                Instant.parse("2026-12-05T14:30:00.123Z"),
                new HttpHead("GET /a|b?c={d} HTTP/1.1", List.of(new HttpHead.Field("Host", "example.test"))),
                new HttpHead(
                        "HTTP/1.1 " + status + " ",
                        List.of(new HttpHead.Field("X-Name", "\u00ed\u0095\u0085"), new HttpHead.Field("X-Empty", ""))),
                refOf(body),
                false);
    }

    private static SegmentEntry packed(CapturedExchange exchange, String body) {
        return SegmentEntry.packed(exchange, Arrays.copyOf(body.getBytes(UTF_8), 100));
    }

    private static SegmentEntry bare(String body) {
        return SegmentEntry.bare(refOf(body), body.getBytes(UTF_8), Instant.now());
    }

    private static BodyRef refOf(String body) {
        return BodyRef.of(body.getBytes(UTF_8), body.length());
    }
}
