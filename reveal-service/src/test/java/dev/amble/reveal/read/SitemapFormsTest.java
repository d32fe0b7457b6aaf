package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitemapFormsTest {
    private static final String SET = "<urlset><url><loc>https://site.example/a</loc></url></urlset>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <urlset xmlns="http://wrong"><url><loc>~/a</loc><lastmod>x</lastmod></url></urlset>          | /a
            <s:urlset xmlns:s="x"><s:url><s:loc>~/a</s:loc></s:url></s:urlset>                           | /a
            <URLSET><URL><LOC>~/A</LOC></URL></URLSET>                                                   | /A
            <urlset><url><loc>¶ <![CDATA[ ~/a?b=1&amp=2 ]]>¶</loc></url></urlset>                        | /a?b=1&amp=2
            <urlset><url><loc>~/a?b&region=2&copy=3</loc></url><url><loc>~/b</loc></url></urlset>        | /a?b&region=2&copy=3 /b
            <urlset><url><loc>~/a?b&amp;c&#38;d&#x26;e</loc></url></urlset>                              | /a?b&c&d&e
            <urlset><url><loc>/a</loc></url><url><loc>b</loc></url><url><loc>site.example/c</loc></url></urlset> | /a /dir/b /c
            <urlset><url><loc>~/사진 1</loc></url><url><loc> </loc></url><url><loc/></url></urlset>       | /%EC%82%AC%EC%A7%84%201
            <urlset><url><image:image><image:loc>~/i</image:loc></image:image><loc>~/a</loc><x:link href="~/k"/></url></urlset> | /a
            <urlset><url><image:loc>~/i</image:loc><loc>~/a.jpg</loc></url><url><loc>~/b</loc></url></urlset> | /b
            <urlset><!-- <url><loc>~/old</loc></url> --><url><loc>~/a</loc><url><loc>~/b</loc></urlset>  | /a /b
            <urlset><url><loc>~/a</loc></url><url><loc>~/ha                                              | /a
            <urlset><url><loc>~/ha                                                                       | a sitemap that is cut short
            <urlset/>                                                                                    | ``
            Warning: headers<br /><b>sent</b>¶<?xml version="1.0"?><urlset><url><loc>~/a</loc></url></urlset>junk< | /a
            <!DOCTYPE x [<!ENTITY e "boom">]><?xml-stylesheet href="a"?><urlset><url><loc>~/&e;</loc></url></urlset> | /&e;
            <sitemapindex><sitemap><loc>a.xml.gz</loc></sitemap><sitemap><loc>~/s?p=1&q=2</loc></sitemap></sitemapindex> | index /dir/a.xml.gz /s?p=1&q=2
            <rss><channel><link>~/</link><item><link>~/a</link><description><![CDATA[<link>]]></description></item></channel></rss> | /a
            <rdf:RDF><item><link>~/a</link></item></rdf:RDF>                                             | /a
            <feed><link href="~/"/><entry><link rel="edit" href="~/e"/><link href='~/a?b&amp;c'/></entry></feed> | /a?b&c
            ¶¶ ~/a ¶# comment¶~/b?c&amp;d¶~/a                                                            | /a /b?c&amp;d
            <html><head><link href="~/a"></head><p>Not found: ~/b</html>                                 | not a sitemap
            Not found                                                                                    | not a sitemap
            """)
    void eachFormGivesItsUrls(String written, String urls) {
        String sitemap = written.replace("~", "https://site.example").replace("¶", "\r\n");

        assertThat(read(sitemap.getBytes(UTF_8))).isEqualTo(urls);
    }

    @Test
    void theWrappingDoesNotMatter() {
        byte[] zipped = ReaderFixture.gzipped(SET.getBytes(UTF_8));

        assertThat(read(Arrays.copyOf(zipped, zipped.length + 99))).isEqualTo("/a");
        assertThat(read(Arrays.copyOf(zipped, zipped.length - 6))).isEqualTo("/a");
        assertThat(read(ReaderFixture.gzipped(zipped))).isEqualTo("/a");
        assertThat(read(SET.getBytes(UTF_16))).isEqualTo("/a");
        assertThat(read(("\uFEFF" + " \n".repeat(50_000) + SET).getBytes(UTF_8)))
                .isEqualTo("/a");
    }

    @Test
    void pastTheMostUrlsItIsRefused() {
        assertThat(read(ReaderFixture.counted("https://site.example/#\n", 100_001)
                        .getBytes(UTF_8)))
                .isEqualTo("holds more than 100,000 URLs");
    }

    private static String read(byte[] body) {
        Finding found = ReaderFixture.read(ReaderFixture.SITEMAP, body, "text/html; charset=iso-8859-1");
        if (!(found instanceof Finding.Sitemap sitemap)) return ((Finding.Unusable) found).why();
        String urls = sitemap.sitemaps().isEmpty() ? sitemap.pages().toString() : "index " + sitemap.sitemaps();
        return urls.replace("https://site.example", "").replaceAll("[\\[\\],]", "");
    }
}
