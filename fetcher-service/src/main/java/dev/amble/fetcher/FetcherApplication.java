package dev.amble.fetcher;

import dev.amble.common.service.Probes;
import dev.amble.common.service.ServiceConfiguration;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Import;

/**
 * The fetcher's entry point. It lists its auto-configurations, because the local stack puts all services on one class
 * path.
 */
@SpringBootConfiguration(proxyBeanMethods = false)
@Import({ServiceConfiguration.class, FetcherConfiguration.class, Probes.class})
@ImportAutoConfiguration(DataSourceAutoConfiguration.class)
public class FetcherApplication {
    public static void main(String[] arguments) {
        builder().run(arguments);
    }

    public static SpringApplicationBuilder builder() {
        return new SpringApplicationBuilder(FetcherApplication.class).properties("spring.config.name=fetcher");
    }
}
