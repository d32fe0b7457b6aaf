package dev.amble.frontier.trap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.RobotsTags;

/** Any link can be compared with any page, and a link that leaves the site is never a stride. */
public final class AddressFuzzer {
    private AddressFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String[] lines = (new String(data, UTF_8) + "\n").split("\n", 2);
        assertThat(RobotsTags.of("otherbot: " + lines[0].replaceAll("[:\\r]", "")))
                .isEqualTo(RobotsTags.NONE);
        WebUrl page = WebUrl.parse("https://site.example/" + lines[0]).orElse(null);
        WebUrl link = page == null ? null : page.resolve(lines[1]).orElse(null);
        if (page == null || link == null) return;
        var address = new Address(page);
        if (address.strideTo(link).isPresent()) assertThat(link.host()).isEqualTo(page.host());
        assertThat(address.essence(link)).startsWith("http");
        assertThat(address.leadsBack(link) && new Address(link).leadsBack(page)).isFalse();
    }
}
