package dev.amble.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class DemoGalleryTest {
    @Test
    void eachThumbnailLinksToALargerOriginalOfItsOwn() throws IOException {
        try (DemoGallery gallery = DemoGallery.start()) {
            List<Element> thumbnails =
                    Jsoup.connect(gallery.url().toString()).get().select("a > img");
            assertThat(thumbnails)
                    .extracting(image -> image.parent().attr("href"))
                    .hasSize(12)
                    .doesNotHaveDuplicates();

            Element first = thumbnails.get(0);
            BufferedImage small =
                    ImageIO.read(gallery.url().resolve(first.attr("src")).toURL());
            BufferedImage large = ImageIO.read(
                    gallery.url().resolve(first.parent().attr("href")).toURL());
            assertThat(List.of(small.getWidth(), large.getWidth())).containsExactly(300, 1200);
        }
    }
}
