package dev.amble.fetcher.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Download;
import dev.amble.common.message.Outcome;
import dev.amble.common.store.FolderStore;
import dev.amble.common.store.StagedBody;
import dev.amble.fetcher.time.Time;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a server behaves, a download ends with the bytes of one version. */
class FileTransferTest {
    private static final int SIZE = 5 << 20;

    @TempDir
    Path folder;

    /** @param breaksAfter bytes of each answer, in turn */
    private record Server(IntFunction<Integer> version, boolean ranges, boolean ifRange, IntSupplier breaksAfter) {
        Answer answer(okhttp3.Request request, int turn) {
            int now = version.apply(turn);
            String range = request.header("Range");
            boolean part = range != null && ranges && (!ifRange || tag(now).equals(request.header("If-Range")));
            int from = part ? Integer.parseInt(range.replaceAll("bytes=|-.*", "")) : 0;
            int until = part ? Integer.parseInt(range.replaceAll(".*-", "")) + 1 : SIZE;
            List<HttpHead.Field> fields = new ArrayList<>(List.of(
                    new HttpHead.Field("ETag", tag(now)),
                    new HttpHead.Field("Accept-Ranges", "bytes"),
                    new HttpHead.Field("Content-Length", "" + (until - from))));
            if (part) fields.add(new HttpHead.Field("Content-Range", "bytes " + from + "-" + (until - 1) + "/" + SIZE));
            int sent = Math.min(until - from, breaksAfter.getAsInt());
            InputStream end = sent < until - from ? new BrokenInputStream() : InputStream.nullInputStream();
            return new Answer(
                    new HttpHead(part ? "HTTP/1.1 206 " : "HTTP/1.1 200 ", fields),
                    new FilterInputStream(
                            new SequenceInputStream(new ByteArrayInputStream(file(now), from, sent), end)) {});
        }
    }

    private record Answer(HttpHead head, InputStream body) {}

    private record Result(byte[] file, int requests) {}

    @Test
    void aBrokenDownloadGoesOnWhereItStopped() throws IOException {
        Result result = download(new Server(turn -> 1, true, true, () -> 1 << 20));

        assertThat(result.file()).isEqualTo(file(1));
        assertThat(result.requests()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChangedFileStartsAgainEvenIfTheServerIgnoresIfRange(boolean ifRange) throws IOException {
        assertThat(download(new Server(turn -> turn < 2 ? 1 : 2, true, ifRange, () -> 1 << 20))
                        .file())
                .isEqualTo(file(2));
    }

    @Test
    void partsOfTwoVersionsAreNeverJoined() throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed);
            int changeAt = random.nextInt(5);
            var breaks = new AtomicInteger(random.nextInt(4));
            var server = new Server(
                    turn -> turn < changeAt ? 1 : 2,
                    random.nextInt(4) > 0,
                    random.nextBoolean(),
                    () -> breaks.getAndDecrement() > 0 ? 100_000 + random.nextInt(SIZE / 2) : SIZE);

            byte[] got = download(server).file();

            assertThat(Arrays.equals(got, file(1)) || Arrays.equals(got, file(2)))
                    .as("seed " + seed)
                    .isTrue();
        }
    }

    @Test
    void aServerThatSendsOnlyScrapsIsGivenUp() {
        assertThatThrownBy(() -> download(new Server(turn -> 1, true, true, () -> 70_000)))
                .hasMessage("the download keeps breaking off, after 51 parts");
    }

    @ParameterizedTest
    @CsvSource({"ETag, W/\"weak\"", "Content-Type, video/mp4"})
    void aFileWithoutAStrongVersionIsTakenWhole(String name, String value) {
        var head = new HttpHead(
                "HTTP/1.1 200 ",
                List.of(new HttpHead.Field(name, value), new HttpHead.Field("Content-Length", "" + SIZE)));

        assertThat(RangeRules.begin(head, UUID.randomUUID(), 0)).isEmpty();
    }

    private Result download(Server server) throws IOException {
        var store = new FolderStore(folder);
        var plain =
                new okhttp3.Request.Builder().url("http://site.example/film").build();
        Download soFar = null;
        for (int turn = 0; turn < 100; turn++) {
            var transfer = new FileTransfer(store.downloads(), Time.system(), soFar);
            Answer answer = server.answer(transfer.withRange(plain), turn);
            if (!transfer.receive(answer.head(), answer.body())) {
                return new Result(answer.body().readAllBytes(), turn + 1);
            }
            soFar = ((Outcome.Partial) transfer.unfinished().orElseThrow()).download();
            if (soFar.received() < SIZE) continue;
            try (StagedBody joined = store.downloads().join(soFar.id(), soFar.parts())) {
                joined.commit();
                try (InputStream body = store.open(joined.ref())) {
                    return new Result(body.readAllBytes(), turn + 1);
                }
            }
        }
        throw new AssertionError("the download does not end");
    }

    private static String tag(int version) {
        return "\"" + version + "\"";
    }

    private static byte[] file(int version) {
        byte[] bytes = new byte[SIZE];
        new SplittableRandom(version).nextBytes(bytes);
        return bytes;
    }
}
