package dev.amble.frontier.ring;

import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import org.springframework.stereotype.Component;

/**
 * Decides whether a redirect to a login page means that the user's session has ended, for a job with no rule of its
 * own.
 */
@Component
final class EndedSessions {
    private final Db db;

    EndedSessions(Db db) {
        this.db = db;
    }

    /**
     * True if the run has the user's cookies and has not already paused for this page. A page that still leads to the
     * login after a resume is closed to this account, and on such a site the redirect says nothing about the session.
     */
    boolean explainsLogin(String run, WebUrl asked) {
        return db.sql("""
                        select exists (select from run_access join session using (jar) where run_id = ?)
                           and not exists (
                               select from alert a
                               where a.run_id = ? and a.kind = 'session_expired' and a.resolved
                                 and (a.url = ? or exists (select from skipped s where s.run_id = a.run_id and s.url = a.url)))
                        """, run, run, asked).query(Boolean.class).single();
    }
}
