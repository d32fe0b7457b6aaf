package dev.amble.fetcher.wire.socket;

import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.lane.Flight;

/** @deprecated the fetcher now uses {@link AdmissionGate} */
@Deprecated
public final class Gate extends AdmissionGate {
    public Gate(Dispatcher dispatcher, Flight flight) {
        super(dispatcher, flight);
    }
}
