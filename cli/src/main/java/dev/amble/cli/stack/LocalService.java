package dev.amble.cli.stack;

import static java.util.Objects.requireNonNullElse;

import dev.amble.cli.stack.Wiring.Port;
import dev.amble.fetcher.FetcherApplication;
import dev.amble.frontier.FrontierApplication;
import dev.amble.reveal.RevealApplication;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Starts one of the three services with a home's ports and secrets. */
final class LocalService {
    private LocalService() {}

    /** With a fixed instance name, it gets its partitions back at once after a crash. */
    static SpringApplicationBuilder inStack(Service service, Home home, Wiring wiring) {
        return builder(service, home, wiring, Map.of("amble.instance", "local", "server.port", wiring.port(Port.API)));
    }

    /**
     * Runs a replica for as long as this process lives, and returns a line that says so. A frontier serves the home's
     * API address if none does, and else one of its own.
     */
    static String join(Service service, Home home) {
        var wiring = new Wiring(home);
        int api = wiring.port(Port.API);
        try {
            String port = builder(service, home, wiring, Map.of("server.port", Wiring.isFree(api) ? api : 0))
                    .registerShutdownHook(true)
                    .run()
                    .getEnvironment()
                    .getProperty("local.server.port");
            String where = port == null ? "" : " at http://" + Wiring.LOOPBACK + ":" + port;
            return "This " + service + " is ready" + where + ". Ctrl-C stops it.";
        } catch (RuntimeException e) {
            throw failure("The " + service, e, "");
        }
    }

    private static SpringApplicationBuilder builder(
            Service service, Home home, Wiring wiring, Map<String, Object> own) {
        Map<String, Object> settings = new HashMap<>(own);
        settings.put("spring.config.location", "optional:classpath:/");
        settings.put("spring.kafka.bootstrap-servers", wiring.address(Port.KAFKA));
        settings.put("spring.datasource.url", wiring.jdbcUrl());
        settings.put("spring.datasource.username", Wiring.OWNER);
        settings.put("spring.datasource.password", wiring.ownerPassword());
        settings.put("amble.store", home.bodies().toString());
        settings.put("amble.rules", home.file("rules.yaml").toString());
        settings.put("amble.local", true);
        settings.put("amble.create-topics", true);
        settings.put("amble.token", wiring.token());
        settings.put("amble.sql.user", Wiring.READER);
        settings.put("amble.sql.password", wiring.readerPassword());
        settings.put("server.address", Wiring.LOOPBACK);
        settings.put("server.tomcat.basedir", home.folder("tomcat").toString());
        return application(service)
                .environment(environment(settings))
                .web(service == Service.FRONTIER ? WebApplicationType.SERVLET : WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .registerShutdownHook(false);
    }

    private static SpringApplicationBuilder application(Service service) {
        return switch (service) {
            case FRONTIER -> FrontierApplication.builder();
            case FETCHER -> FetcherApplication.builder();
            case REVEAL -> RevealApplication.builder();
        };
    }

    /** Only Amble's own environment variables apply: a SPRING_* or SERVER_* one is meant for some other program. */
    private static StandardEnvironment environment(Map<String, Object> settings) {
        Map<String, Object> variables = new HashMap<>(System.getenv());
        variables.keySet().removeIf(name -> !name.startsWith("AMBLE_"));
        String system = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        var environment = new StandardEnvironment();
        environment.getPropertySources().replace(system, new SystemEnvironmentPropertySource(system, variables));
        environment.getPropertySources().addFirst(new MapPropertySource("localStack", settings));
        return environment;
    }

    /** Reports the innermost cause, whose message a user can act on. */
    static StackException failure(String what, Throwable fault, String more) {
        List<Throwable> causes = Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .limit(30)
                .toList();
        for (Throwable cause : causes) {
            if (cause instanceof StackException clear) return clear;
        }
        Throwable innermost = causes.get(causes.size() - 1);
        String why = requireNonNullElse(innermost.getMessage(), innermost.toString());
        return new StackException(what + " did not start: " + why.replaceAll("\\s+", " ") + more, fault);
    }
}
