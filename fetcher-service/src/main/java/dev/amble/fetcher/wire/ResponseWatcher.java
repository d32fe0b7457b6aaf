package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.common.capture.HttpHead;
import dev.amble.fetcher.wire.body.SlowBodyDetector;
import dev.amble.fetcher.wire.head.ResponseStream;
import java.io.IOException;
import java.util.stream.IntStream;
import okhttp3.Connection;
import okhttp3.Headers;
import okhttp3.Interceptor;
import okhttp3.Protocol;
import okhttp3.Response;
import okhttp3.ResponseBody;
import okio.Buffer;
import okio.ForwardingSource;
import okio.Okio;
import okio.Source;

/** Gives a response's head to the request's {@link HeadListener}, and gives up a body that arrives too slowly. */
record ResponseWatcher(WireSettings settings) implements Interceptor {
    @Override
    public Response intercept(Chain chain) throws IOException {
        Connection connection = requireNonNull(chain.connection());
        var detector = new SlowBodyDetector(settings.readTimeout(), settings.requestTimeout());
        return connection.protocol() == Protocol.HTTP_2
                ? http2(chain, detector)
                : http1(chain, (ResponseStream) connection.socket().getInputStream(), detector);
    }

    private static Response http1(Chain chain, ResponseStream stream, SlowBodyDetector detector) throws IOException {
        stream.expect(detector);
        Response response = chain.proceed(chain.request());
        tell(chain, stream.takeHead(), response);
        if (!stream.chunked()) return response;
        return withBody(response, new ForwardingSource(response.body().source()) {
            @Override
            public long read(Buffer sink, long wanted) throws IOException {
                stream.contentCame();
                return super.read(sink, wanted);
            }
        });
    }

    private static Response http2(Chain chain, SlowBodyDetector detector) throws IOException {
        Response response = chain.proceed(chain.request());
        tell(chain, headOf(response), response);
        return withBody(response, new ForwardingSource(response.body().source()) {
            private long left = response.body().contentLength();

            @Override
            public long read(Buffer sink, long wanted) throws IOException {
                long before = System.nanoTime();
                long read = super.read(sink, wanted);
                if (read < 0) return read;
                left -= read;
                detector.add((int) read, System.nanoTime() - before, left);
                return read;
            }
        });
    }

    /** In the form of HTTP/1.1, which is all that readers of archives know. */
    private static HttpHead headOf(Response response) {
        Headers headers = response.headers();
        return new HttpHead(
                "HTTP/1.1 " + response.code() + " ",
                IntStream.range(0, headers.size())
                        .filter(n -> HttpHead.Field.isName(headers.name(n)))
                        .mapToObj(n -> HttpHead.Field.ofText(headers.name(n), headers.value(n)))
                        .toList());
    }

    private static void tell(Chain chain, HttpHead head, Response response) {
        requireNonNull(chain.request().tag(HeadListener.class))
                .onHead(chain.request(), head, response.body().source().timeout());
    }

    private static Response withBody(Response response, Source body) {
        return response.newBuilder()
                .body(ResponseBody.create(
                        Okio.buffer(body), null, response.body().contentLength()))
                .build();
    }
}
