package dev.amble.fetcher.wire;

import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.fault.StoreFailurePolicy;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.time.Time;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** @deprecated the fetcher now uses {@link RequestSender} */
@Deprecated
public final class Courier extends RequestSender {
    public Courier(WebClient client, Dispatcher dispatcher, Time time, WireSettings settings, String replica) {
        super(client, dispatcher, time, settings, replica, new StoreFailurePolicy((fault, bytes) -> {}));
    }

    public interface Keeper<B> extends BodyConsumer<B> {
        @Override
        @Nullable
        B keep(int status, InputStream body) throws IOException;
    }

    public <B> Optional<Exchange<B>> send(Flight flight, Request request, Keeper<B> keeper) {
        return super.send(flight, request, keeper);
    }
}
