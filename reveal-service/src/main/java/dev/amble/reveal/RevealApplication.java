package dev.amble.reveal;

import dev.amble.common.service.Probes;
import dev.amble.common.service.ServiceConfiguration;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.availability.ApplicationAvailabilityAutoConfiguration;
import org.springframework.boot.autoconfigure.context.LifecycleAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Import;

/** Lists its auto-configurations, because the local stack puts all three services on one class path. */
@SpringBootConfiguration(proxyBeanMethods = false)
@ComponentScan
@Import({ServiceConfiguration.class, Probes.class})
@ImportAutoConfiguration({ApplicationAvailabilityAutoConfiguration.class, LifecycleAutoConfiguration.class})
public class RevealApplication {
    public static void main(String[] args) {
        builder().run(args);
    }

    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(RevealApplication.class)
                .main(RevealApplication.class)
                .properties("spring.config.name=reveal");
    }
}
