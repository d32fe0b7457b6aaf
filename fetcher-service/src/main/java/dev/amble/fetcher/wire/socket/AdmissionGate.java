package dev.amble.fetcher.wire.socket;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.lane.Flight;
import java.io.IOException;
import java.net.InetAddress;
import okhttp3.Interceptor;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Holds a request's first socket write until the pacer admits it. Its connection must carry no other request. */
@Internal
public class AdmissionGate {
    private final Dispatcher dispatcher;
    private final Flight flight;
    private @Nullable GatedOutput output;
    private boolean refused;

    public AdmissionGate(Dispatcher dispatcher, Flight flight) {
        this.dispatcher = dispatcher;
        this.flight = flight;
    }

    /** Counts the request towards this address's budget. Throws if it must first wait for its turn there. */
    public void goingTo(InetAddress address) throws IOException {
        if (dispatcher.locate(flight, address)) return;
        refused = true;
        throw new IOException("not this host's turn");
    }

    /** Sends the request, whose first write waits for admission. Any resend by OkHttp is refused. */
    public Response pass(Interceptor.Chain chain) throws IOException {
        if (flight.started() || refused) throw new IOException("an unpaced resend was stopped");
        GatedOutput held = GatedOutput.of(requireNonNull(chain.connection()).socket());
        output = held;
        held.holdFor(this);
        try {
            return chain.proceed(chain.request());
        } finally {
            held.endRequest();
        }
    }

    /** OkHttp has flushed the request. If another thread made that write, it is still held, and is sent now. */
    public void flushed() {
        try {
            requireNonNull(output).release();
        } catch (IOException e) {
            // The socket is closed now, which fails the call.
        }
    }

    void admit(Dispatcher.Write write) throws IOException {
        if (dispatcher.admit(flight, write)) return;
        refused = true;
        throw new IOException("not admitted");
    }

    public boolean refused() {
        return refused;
    }
}
