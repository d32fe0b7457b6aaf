package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.text.Digests;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class KeyChangeTest {
    private final Installation amble = Installation.shared();

    @Test
    void recordsKeepTheirPlaceWhenTheirPageOrTheJobsKeyChanges() {
        try (Site site = Site.start()) {
            site.route(
                    "/list",
                    Tier.CRAWL,
                    visit -> Response.html(
                            "<li><a href='/view?no=1&page=1'>1</a><li><a href='/view?no=2&page=1'>2</a>"));
            site.route(
                    "/view",
                    Tier.DETAIL,
                    visit -> Response.html("<h1>Post %s</h1><b>n%1$s</b><p>Nice"
                            .formatted(visit.uri().getQuery().charAt(3))));
            String name = "keys-" + site.host();
            run(name, site, "");
            amble.sql()
                    .sql("""
                            update record set key = key || '&page=3', url = url || '&page=3', link_key = null, keyed_by = '',
                                entry_id = gen_random_uuid() where job = ? and key like '%no=1' returning id""")
                    .param(name)
                    .query(UUID.class)
                    .list()
                    .forEach(id -> storeUnderOldKey(name, id, site.url("/view?no=1")));

            run(name, site, "");
            List<String> byLink = keys(name);
            run(name, site, "}\nkey: title\n#");
            List<String> byTitle = keys(name);
            run(name, site, ", id: b}\nkey: id\n#");

            assertThat(byLink)
                    .containsExactly(
                            site.url("/view?no=1&page=3"),
                            site.url("/view?no=1&page=3/1"),
                            site.url("/view?no=2"),
                            site.url("/view?no=2/1"));
            assertThat(byTitle).containsExactly("Post 1", "Post 1/1", "Post 2", "Post 2/1");
            assertThat(keys(name)).containsExactly("n1", "n1/1", "n2", "n2/1");
        }
    }

    /** As a release that left the page number in the key would have. */
    private void storeUnderOldKey(String job, UUID id, String key) {
        String old = key + "&page=3";
        UUID row = Digests.key("record", "comments", old + "/1");
        amble.sql()
                .sql("update record set id = ? where job = ? and id = ?")
                .params(Digests.key("record", "items", old), job, id)
                .update();
        amble.sql()
                .sql("update record set id = ?, entry_id = ?, key = ? where job = ? and key = ?")
                .params(row, row, old + "/1", job, key + "/1")
                .update();
        amble.sql()
                .sql("update record_parent set record_id = ?, parent_key = ? where job = ? and parent_key = ?")
                .params(row, old, job, key)
                .update();
    }

    private void run(String name, Site site, String moreFields) {
        Examples.run(Scratch.write(
                amble.folder().resolve(name + ".yaml"), """
                name: %s
                seeds: [%s]
                list: {item: li, link: a@href}
                follow: [{name: comments, list: {item: p}, fields: {text: .}}]
                fields: {title: h1%s}
                """.formatted(name, site.url("/list"), moreFields)));
    }

    private List<String> keys(String job) {
        return amble.sql()
                .sql("select key from history.records where job = ? order by key collate \"C\"")
                .param(job)
                .query(String.class)
                .list();
    }
}
