package dev.amble.common.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.capture.SegmentEntry;
import dev.amble.common.capture.SegmentLog;
import dev.amble.common.store.PrunableStore.Shelf;
import dev.amble.common.text.Digests;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.NoSuchFileException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every store promises. */
abstract class StoreContract {
    private static final Instant LATER = Instant.now().plus(Duration.ofDays(1));

    /** Empty at the start of each test. */
    abstract PrunableStore store();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3_000_000})
    void givesBackWhatWasPut(int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);

        BodyRef body = store().put(new ByteArrayInputStream(bytes));

        assertThat(body)
                .isEqualTo(new BodyRef(HexFormat.of().formatHex(Digests.sha256().digest(bytes)), size));
        assertThat(store().open(body)).hasBinaryContent(bytes);
    }

    @Test
    void keepsNothingOfASourceThatBreaksOff() {
        var broken = new SequenceInputStream(new ByteArrayInputStream(new byte[100_000]), new BrokenInputStream());

        assertThatThrownBy(() -> store().put(broken)).isInstanceOf(IOException.class);
        assertThat(listed(Shelf.KEPT, LATER)).isEmpty();
    }

    @Test
    void listsOnlyWhatIsOldEnough() throws IOException {
        BodyRef body = put("a page");

        assertThat(listed(Shelf.KEPT, LATER)).containsExactly(body.sha256());
        assertThat(listed(Shelf.KEPT, Instant.now().minusSeconds(60))).isEmpty();
    }

    @Test
    void servesABodyThatIsSetAsideUntilItIsDiscarded() throws IOException {
        BodyRef body = put("a page");

        store().setAside(body.sha256());
        assertThat(listed(Shelf.KEPT, LATER)).isEmpty();
        assertThat(listed(Shelf.ASIDE, LATER)).containsExactly(body.sha256());
        assertThat(store().open(body)).hasContent("a page");

        store().discard(body.sha256());
        assertThatThrownBy(() -> store().open(body)).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void keepsABodyThatIsPutAgainWhileItIsBeingRemoved() throws IOException {
        BodyRef body = put("a page");

        store().setAside(body.sha256());
        put("a page");
        store().discard(body.sha256());

        assertThat(store().open(body)).hasContent("a page");
    }

    @Test
    void restoresOnceHoweverOftenItIsAsked() throws IOException {
        BodyRef body = put("a page");
        store().setAside(body.sha256());

        store().restore(body.sha256());
        store().restore(body.sha256());

        assertThat(listed(Shelf.ASIDE, LATER)).isEmpty();
        assertThat(listed(Shelf.KEPT, LATER)).containsExactly(body.sha256());
    }

    @Test
    void opensAPackedBodyWithAHintWithoutOneAndWithAStaleOne() throws IOException {
        var random = new Random(7);
        List<byte[]> bodies = IntStream.of(1, 700_000, 20_000)
                .mapToObj(size -> {
                    byte[] bytes = new byte[size];
                    random.nextBytes(bytes);
                    return bytes;
                })
                .toList();
        List<SegmentEntry> entries = bodies.stream()
                .map(bytes -> SegmentEntry.bare(BodyRef.of(bytes, bytes.length), bytes, Instant.now()))
                .toList();
        List<Locator> heads;
        try (var log = new SegmentLog(store().segments(), Clock.systemUTC())) {
            heads = log.write(entries);
        }

        for (int n = 0; n < bodies.size(); n++) {
            BodyRef body = entries.get(n).body().orElseThrow();
            var stale = new Locator(SegmentIds.create(Instant.now()), 0, (int) body.size());
            for (Locator hint : new Locator[] {heads.get(n).followedBy(body), null, stale}) {
                var packed = new PackedStore(store(), Optional::empty);
                packed.hint(body.sha256(), hint);
                assertThat(packed.open(body)).hasBinaryContent(bodies.get(n));
            }
        }
        assertThat(listed(Shelf.KEPT, LATER)).isEmpty();

        store().segments().delete(heads.get(0).segment());
        assertThatThrownBy(() -> new PackedStore(store(), Optional::empty)
                        .open(entries.get(0).body().orElseThrow()))
                .isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aStagedBodyIsStoredOnlyWhenItIsCommitted() throws IOException {
        try (StagedBody dropped = store().stage(new ByteArrayInputStream(new byte[1]));
                StagedBody kept = store().stage(new ByteArrayInputStream(new byte[2]))) {
            assertThat(store().writtenAt(Shelf.KEPT, kept.ref().sha256())).isEmpty();
            kept.commit();
            assertThat(store().writtenAt(Shelf.KEPT, kept.ref().sha256())).isPresent();
            assertThat(listed(Shelf.KEPT, LATER)).doesNotContain(dropped.ref().sha256());
        }
    }

    @Test
    void partsBecomeOneBodyWhateverAReplacedWriterHasAdded() throws IOException {
        DownloadStore downloads = store().downloads();
        UUID id = UUID.randomUUID();
        long first = downloads.write(id, 0, bytes("low "));
        downloads.write(id, first, bytes("tide a"));
        long second = downloads.write(id, first, bytes("tide"));
        long third = downloads.write(id, first + second, bytes(" at six"));

        try (StagedBody joined = downloads.join(id, List.of(first, second, third))) {
            joined.commit();
            assertThat(store().open(joined.ref())).hasContent("low tide at six");
            assertThat(joined.ref()).isEqualTo(put("low tide at six"));
        }
        assertThatThrownBy(() -> downloads.join(id, List.of(first))).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void partsThatWereRemovedAreNeverTakenForZeros() throws IOException {
        DownloadStore downloads = store().downloads();
        UUID id = UUID.randomUUID();
        downloads.write(id, 0, bytes("low "));
        downloads.removeAll(LATER);

        assertThatThrownBy(() -> downloads.join(id, List.of(4L, downloads.write(id, 4, bytes("tide")))))
                .isInstanceOf(NoSuchFileException.class);
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    BodyRef put(String text) throws IOException {
        return store().put(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private List<String> listed(Shelf shelf, Instant before) {
        List<String> hashes = new ArrayList<>();
        store().list(shelf, before, hashes::add);
        return hashes;
    }
}
