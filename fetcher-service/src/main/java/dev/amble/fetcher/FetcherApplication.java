package dev.amble.fetcher;

import dev.amble.common.service.Probes;
import dev.amble.common.service.ServiceConfiguration;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Import;

/** Lists its auto-configurations, because in the local stack it shares a class path with the other services. */
@SpringBootConfiguration(proxyBeanMethods = false)
@Import({ServiceConfiguration.class, Wiring.class, Probes.class})
@ImportAutoConfiguration(DataSourceAutoConfiguration.class)
public class FetcherApplication {
    public static void main(String[] arguments) {
        builder().run(arguments);
    }

    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(FetcherApplication.class).properties("spring.config.name=fetcher");
    }
}
