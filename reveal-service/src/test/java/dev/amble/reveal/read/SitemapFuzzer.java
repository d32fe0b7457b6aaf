package dev.amble.reveal.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;

/** Any bytes give distinct URLs that survive a message, or a refusal that is no crash. */
public final class SitemapFuzzer {
    private SitemapFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        if (PageFuzzer.read(ReaderFixture.SITEMAP, data) instanceof Finding.Sitemap sitemap) {
            assertThat(sitemap.pages()).doesNotHaveDuplicates();
        }
    }
}
