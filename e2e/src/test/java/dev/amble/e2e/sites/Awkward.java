package dev.amble.e2e.sites;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Many small sites, each on a host of its own, that one run crawls together. */
final class Awkward implements AutoCloseable {
    private final Installation amble = Installation.shared();
    private final List<Site> sites = new ArrayList<>();
    private final List<String> seeds = new ArrayList<>();
    private String run = "";

    Site site(String start) {
        Site site = elsewhere();
        seeds.add(site.url(start));
        return site;
    }

    /** One that is no seed. */
    Site elsewhere() {
        Site site = Site.start();
        sites.add(site);
        return site;
    }

    RunSummary crawl(String kind, Object... flags) {
        RunSummary summary = amble.run(Stream.of(List.of(kind, "--multiplier", 0.5), seeds, List.of(flags))
                .flatMap(List::stream)
                .toArray());
        run = summary.run();
        return summary;
    }

    List<String> saved(Site site) {
        return rows("select url from item where run_id = ? and url like ? and not withdrawn", site);
    }

    /** Each as its path, its cause, and whether it counts as a failure. */
    List<String> skipped(Site site) {
        return rows(
                "select url || ' ' || cause || case when counted then '!' else '' end from skipped where run_id = ? and url like ?",
                site);
    }

    /** Answers in turn, and with the last for ever. */
    static Site.Handler inTurn(Response... responses) {
        var asked = new AtomicInteger();
        return visit -> responses[Math.min(asked.getAndIncrement(), responses.length - 1)];
    }

    static String refresh(String content) {
        return "<meta http-equiv=refresh content='" + content + "'>";
    }

    static int page(Visit visit) {
        return Integer.parseInt("0" + visit.target().replaceAll("\\D", ""));
    }

    private List<String> rows(String sql, Site site) {
        return amble.sql().sql(sql).params(run, site.url("/%")).query(String.class).list().stream()
                .map(row -> row.substring(site.url("").length()))
                .toList();
    }

    @Override
    public void close() {
        sites.forEach(Site::close);
    }
}
