package dev.amble.frontier.unit;

import dev.amble.common.job.Job;
import dev.amble.common.job.Seeds;
import dev.amble.common.spill.KeySet;
import dev.amble.common.spill.TextList;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;

/** The URLs that a job's seeds stand for at one moment, each once, with their hosts. */
public record RunSeeds(List<String> urls, List<String> hosts, boolean anyOnLoopback) {

    public static RunSeeds of(Job job, Instant now) {
        ZonedDateTime day = now.atZone(job.zone());
        var met = new KeySet();
        var urls = new TextList();
        var hosts = new TextList();
        boolean loopback = false;
        for (String seed : job.seeds()) {
            WebUrl url = Seeds.expand(seed, day);
            if (!met.add(UrlKey.of(url))) continue;
            urls.add(url.toString());
            hosts.add(url.host().name());
            loopback = loopback || url.host().namesLoopback();
        }
        return new RunSeeds(urls, hosts, loopback);
    }
}
