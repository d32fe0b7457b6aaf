package dev.amble.e2e.captures;

import dev.amble.common.store.PrunableStore;
import dev.amble.common.store.SegmentStore;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.Set;

/** Counts a process's writes to the store and the database, and does something just before or after one of them. */
final class Steps {
    private static final Set<String> WRITES = Set.of("create", "sync", "delete", "executeUpdate", "commit");

    private static final Set<Class<?>> WATCHED =
            Set.of(SegmentStore.class, SegmentStore.Output.class, PreparedStatement.class);

    private final int chosen;
    private final Runnable action;
    private int taken;
    private boolean dead;

    /** Not an exception, so that nothing handles it. */
    static final class Killed extends Error {}

    Steps(int chosen, Runnable action) {
        this.chosen = chosen;
        this.action = action;
    }

    static void kill() {
        throw new Killed();
    }

    /** Another process takes over. */
    void restart() {
        dead = false;
    }

    boolean reached() {
        return taken > chosen;
    }

    PrunableStore watch(PrunableStore store) {
        return PrunableStore.class.cast(watch(PrunableStore.class, store));
    }

    Connection watch(Connection connection) {
        return Connection.class.cast(watch(Connection.class, connection));
    }

    private Object watch(Class<?> type, Object target) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    if (name.equals("equals")) return proxy == arguments[0];
                    // Postgres rolls back, and the system closes files, whatever became of their owner.
                    if (dead && !Set.of("close", "rollback", "hashCode").contains(name)) kill();
                    if (WRITES.contains(name)) step();
                    Object result;
                    try {
                        result = method.invoke(target, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    // The step before the next write stands for the time after this one, except inside the store.
                    if (name.equals("sync")) step();
                    return WATCHED.contains(method.getReturnType()) ? watch(method.getReturnType(), result) : result;
                });
    }

    private void step() {
        if (taken++ != chosen) return;
        dead = true;
        action.run();
        dead = false;
    }
}
