package dev.amble.cli.command;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Catches SIGINT alone: a shutdown hook could not tell it from a closed terminal, after which a run goes on. The JDK's
 * only way is {@code sun.misc.Signal} (JEP 260), which cannot be named without a compiler warning.
 */
final class CtrlC {
    private static final int KILLED_BY_SIGINT = 130;

    private CtrlC() {}

    /** The first press runs {@code action}, on a thread of its own. The second ends the process. */
    static void handle(Runnable action) {
        var pressed = new AtomicBoolean();
        Consumer<Object> onSignal = signal -> {
            if (pressed.getAndSet(true)) System.exit(KILLED_BY_SIGINT);
            action.run();
        };
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle accept = MethodHandles.publicLookup()
                    .findVirtual(Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
                    .bindTo(onSignal);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance("INT"),
                            MethodHandleProxies.asInterfaceInstance(handler, accept));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this JVM cannot catch Ctrl-C", e);
        }
    }
}
