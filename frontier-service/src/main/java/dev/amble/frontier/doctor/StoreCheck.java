package dev.amble.frontier.doctor;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.common.service.StoreMonitor;
import dev.amble.common.store.StoreException;

/** This frontier can write to the body store. The checks of the leases and the browser cover the other services. */
record StoreCheck(StoreMonitor monitor, String location) implements HealthCheck {
    @Override
    public Check run() {
        try {
            monitor.require();
            return Check.ok(name(), location + " takes a write");
        } catch (StoreException e) {
            return Check.failed(name(), String.valueOf(e.getMessage()), remedy());
        }
    }

    @Override
    public String name() {
        return "store";
    }

    @Override
    public String remedy() {
        return "Repair the store, or correct AMBLE_STORE. Runs then go on by themselves.";
    }
}
