package dev.amble.cli.stack;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;

/** Loads the JIT directives that the launcher names. The JVM's own option for that would print a line at each start. */
final class CompilerDirectives {
    private CompilerDirectives() {}

    static void load() {
        String file = System.getProperty("amble.compiler-directives");
        if (file == null) return;
        String answer = add(file);
        if (!answer.contains("directives added")) {
            LoggerFactory.getLogger(CompilerDirectives.class).warn("Cannot load {}: {}", file, answer);
        }
    }

    private static String add(String file) {
        try {
            return (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "compilerDirectivesAdd",
                            new Object[] {new String[] {'"' + file + '"'}},
                            new String[] {String[].class.getName()});
        } catch (JMException e) {
            return e.toString();
        }
    }
}
