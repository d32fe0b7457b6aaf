package dev.amble.reveal.browser;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topic;
import dev.amble.common.bus.Topics;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.net.AddressGuard;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.service.StoreMonitor;
import dev.amble.common.store.BodyStore;
import dev.amble.reveal.browser.chromium.AttachedChrome;
import dev.amble.reveal.browser.chromium.Browsers;
import dev.amble.reveal.browser.chromium.Launch;
import dev.amble.reveal.browser.goal.Goals;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.Ring;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.read.Readers;
import dev.amble.reveal.rules.PlatformRules;
import java.time.Clock;
import java.time.Duration;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;

/** Creates the browser's beans and its Kafka listener. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(BrowserSettings.class)
class BrowserConfiguration {
    /** Allowance on top of the render time, for starting the browser, a final hang, and closing. */
    private static final Duration OVERRUN = Duration.ofMinutes(2);

    @Bean
    KafkaRing browserRing(Bus bus, Topics topics, Listeners listeners, Clock clock) {
        return new KafkaRing(bus, topics, listeners, clock);
    }

    @Bean
    Browsers browsers(
            @Value("${amble.chromium:}") String program,
            BrowserSettings browser,
            ServiceSettings service,
            Clock clock) {
        var guard = new AddressGuard(service.allowNet());
        return new Browsers(
                new Launch(program, browser.sandbox(), (int) browser.heap().toMegabytes()),
                new AttachedChrome(address -> guard.allows(address, service.local())),
                clock);
    }

    @Bean
    Goals goals(
            Ring ring, BodyStore store, Readers readers, GalleryReader galleries, PlatformRules rules, Clock clock) {
        return new Goals(ring, store, readers, galleries, rules, clock);
    }

    @Bean
    Renderer renderer(Browsers browsers, Goals goals, BrowserSettings settings) {
        return new Renderer(browsers, goals, new Tab.Limits(settings.renderTime(), settings.hangTime()));
    }

    @Bean
    ConcurrentMessageListenerContainer<String, byte[]> renderOrders(
            Listeners listeners, Renderer renderer, StoreMonitor store, BrowserSettings settings) {
        var container = listeners.of(Topic.RENDER, RenderOrder.class, 1, orders -> {
            store.require(); // otherwise a render would make its requests, fail to store the page, and be
            // redelivered
            orders.forEach(renderer::render);
        });
        container.setConcurrency(settings.tabs());
        // An order is committed after its render, so Kafka must wait that long between two polls.
        Duration longest = settings.renderTime().plus(settings.hangTime()).plus(OVERRUN);
        container
                .getContainerProperties()
                .getKafkaConsumerProperties()
                .setProperty(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG, Long.toString(longest.toMillis()));
        return container;
    }

    @Bean
    ApplicationListener<ContextClosedEvent> handRendersBack(Renderer renderer) {
        return closing -> renderer.handBack();
    }
}
