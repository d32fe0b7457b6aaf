package dev.amble.fetcher.wire.socket;

import dev.amble.common.Internal;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.lane.Flight;
import java.io.IOException;
import java.net.InetAddress;
import okhttp3.Interceptor;
import okhttp3.Response;

/**
 * Holds a request's first socket write until the pacer admits it. OkHttp writes an HTTP/1.1 request on the calling
 * thread.
 */
@Internal
public class AdmissionGate {
    private static final ThreadLocal<AdmissionGate> ARMED = new ThreadLocal<>();

    private final Dispatcher dispatcher;
    private final Flight flight;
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
        ARMED.set(this);
        try {
            return chain.proceed(chain.request());
        } finally {
            ARMED.remove();
        }
    }

    /** Writes that are not the start of a request, such as a handshake's, go straight through. */
    static void write(Dispatcher.Write write) throws IOException {
        AdmissionGate gate = ARMED.get();
        ARMED.remove();
        if (gate == null) {
            write.run();
        } else if (!gate.dispatcher.admit(gate.flight, write)) {
            gate.refused = true;
            throw new IOException("not admitted");
        }
    }

    public boolean refused() {
        return refused;
    }
}
