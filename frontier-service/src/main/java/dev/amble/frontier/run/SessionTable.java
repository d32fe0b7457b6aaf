package dev.amble.frontier.run;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.job.Access;
import dev.amble.common.job.Job;
import dev.amble.common.job.Recipe;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Keeps a run's secrets where only the fetcher reads them. */
@Component
final class SessionTable {
    private static final String NOTICE = "this run is signed in, so the site sees it act as that user."
            + " Links that may act are left out, but no rule knows them all: use an account that can only read";
    private static final Pattern CREDENTIAL = Pattern.compile("(?i)auth|cookie|token|session|api-?key");

    private final Db db;
    private final Alerts alerts;

    SessionTable(Db db, Alerts alerts) {
        this.db = db;
        this.alerts = alerts;
    }

    /** The job's own cookie file is imported only when it has changed, since the site has refreshed the jar since. */
    void open(String run, Job job) {
        Access access = job.access();
        String jar = isKept(job) ? "job:" + job.name() : "run:" + run;
        db.sql(
                        "insert into run_access values (?, ?, ?, ?::jsonb)",
                        run,
                        jar,
                        access.userAgent(),
                        Db.jsonb(access.headers()))
                .update();
        if (access.cookies() != null) importCookies(jar, access.cookies());
        if (hasOtherCredentials(job) || hasCookies(jar)) markSignedIn(run);
    }

    private void importCookies(String jar, String cookies) {
        db.sql("""
                insert into session (jar, cookies, file_hash, version) values (?, ?, ?, 1)
                on conflict (jar) do update set cookies = excluded.cookies, file_hash = excluded.file_hash, version = session.version + 1
                where session.file_hash is distinct from excluded.file_hash
                """, jar, cookies, Digests.key(cookies)).update();
    }

    static boolean isKept(Job job) {
        return job.access().keepsSession() && job.name() != null;
    }

    void replaceCookies(String run, String cookies) {
        NetscapeCookies.parse(cookies);
        db.sql("""
                insert into session (jar, cookies, version) select jar, ?, 1 from run_access where run_id = ?
                on conflict (jar) do update set cookies = excluded.cookies, version = session.version + 1
                """, cookies, run).update();
        markSignedIn(run);
    }

    private boolean hasCookies(String jar) {
        return db.sql("select exists (select from session where jar = ?)", jar)
                .query(Boolean.class)
                .single();
    }

    /** A header, a login in a seed, or the user's own Chrome. */
    private static boolean hasOtherCredentials(Job job) {
        return job.access().headers().keySet().stream().anyMatch(CREDENTIAL.asPredicate())
                || (job.recipe() instanceof Recipe.Images images && images.cdp() != null)
                || job.seeds().stream()
                        .anyMatch(seed -> seed.contains("@")
                                && WebUrl.parse(seed).filter(WebUrl::hasLogin).isPresent());
    }

    private void markSignedIn(String run) {
        db.sql("update run set signed_in = true where id = ?", run).update();
        alerts.note(run, NOTICE);
    }
}
