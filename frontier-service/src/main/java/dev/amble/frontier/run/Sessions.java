package dev.amble.frontier.run;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.job.Access;
import dev.amble.common.job.Job;
import dev.amble.common.text.Digests;
import dev.amble.frontier.db.Db;
import org.springframework.stereotype.Component;

/** Keeps a run's secrets where only the fetcher reads them. */
@Component
final class Sessions {
    private final Db db;

    Sessions(Db db) {
        this.db = db;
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
        if (access.cookies() == null) return;
        db.sql("""
                insert into session (jar, cookies, file_hash, version) values (?, ?, ?, 1)
                on conflict (jar) do update set cookies = excluded.cookies, file_hash = excluded.file_hash, version = session.version + 1
                where session.file_hash is distinct from excluded.file_hash
                """, jar, access.cookies(), Digests.key(access.cookies())).update();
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
    }
}
