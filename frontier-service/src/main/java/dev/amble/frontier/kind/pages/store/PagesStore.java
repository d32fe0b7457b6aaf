package dev.amble.frontier.kind.pages.store;

import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.kind.pages.PageMemory;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.KindStore;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.ring.Turn;
import java.util.UUID;

/** Answers a pages unit's queries and makes its writes, within the ring's transaction. */
record PagesStore(Turn turn, Db db) implements KindStore {
    private static final int UNLINKED_AT_ONCE = 1000;

    private static final String MARK_REMOVED = """
            with forgotten as (
                delete from known_copy where job = ? and key = ? returning job, sha256, document::jsonb ->> 'url' as url)
            update item i set removed_at = now(), unsent = true
            from forgotten f, run r
            where i.sha256 = f.sha256 and i.url = f.url and r.id = i.run_id and r.job = f.job and i.removed_at is null""";

    private static final String UNLINKED = """
            select key, document::jsonb ->> 'url' from known_copy k
            where job = ? and substring(document from '"url":"https?://([^/"]+)') = ? and key > ?
              and document::jsonb ->> 'contentType' ilike '%html%'
              and not exists (select from claim c where c.run_id = ? and c.key = k.key)
            order by key limit ?""";

    @Override
    public Event.Answered answer(Query<?> asked) {
        if (asked instanceof PageMemory.MarkRemoved query) {
            return query.answered(
                    db.sql(MARK_REMOVED, query.job(), query.page().key()).update() > 0);
        }
        var query = (PageMemory.Unlinked) asked;
        String authority = query.site().origin().replaceFirst("^https?://", "");
        return query.answered(db.sql(
                        UNLINKED,
                        query.job(),
                        authority,
                        query.after(),
                        turn.plan().run(),
                        UNLINKED_AT_ONCE)
                .query((row, n) ->
                        new PageMemory.KnownPage(row.getObject(1, UUID.class), WebUrl.stored(row.getString(2))))
                .list());
    }

    @Override
    public void write(JobEffect.Write write) {
        var redirect = (PageMemory.Redirect) write;
        db.sql(
                        "insert into redirect values (?, ?, ?)",
                        turn.plan().run(),
                        UrlKey.withoutCredentials(redirect.source()),
                        UrlKey.withoutCredentials(redirect.target()))
                .update();
    }
}
