package dev.amble.frontier.item;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import dev.amble.common.url.UrlKey;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The table of items, as the ring writes it. */
@Component
public final class Items {
    private static final int PICTURES_COMPARED = 1000;

    private final Db db;

    Items(Db db) {
        this.db = db;
    }

    /** A saved image, for comparison with new ones. */
    public record Saved(UUID id, String sha256, Finding.Picture picture) {}

    /** An item to insert. */
    public record Entry(Plan plan, long unit, Catch caught) {}

    /** Returns false when the run already has the item. */
    public boolean save(Plan plan, long unit, Catch caught) {
        return !save(List.of(new Entry(plan, unit, caught))).isEmpty();
    }

    /** Returns the items that were new to their runs. Of two with one id, the first is saved. */
    public List<Entry> save(List<Entry> entries) {
        if (entries.isEmpty()) return entries;
        Map<UUID, Entry> distinct = new LinkedHashMap<>();
        entries.forEach(entry -> distinct.putIfAbsent(entry.caught().id(), entry));
        distinct.keySet().retainAll(insert(distinct.values()));
        distinct.forEach((id, entry) -> {
            if (entry.caught().facts() instanceof Catch.Image image) describe(id, image);
            if (entry.caught().facts() instanceof Catch.Row row) describe(id, row);
        });
        return List.copyOf(distinct.values());
    }

    /** Returns false when the unit has no such item. */
    public boolean withdraw(Plan plan, long unit, UUID id) {
        return db.sql(
                                "update item set withdrawn = true, unsent = true, unwritten = ? where id = ? and unit_id = ? and not withdrawn",
                                plan.writesOut(),
                                id,
                                unit)
                        .update()
                > 0;
    }

    /** The unit's recent images that have the shape of {@code picture} and another size. */
    public List<Saved> shapedLike(long unit, Finding.Picture picture) {
        return db.sql("""
                select * from (select id, sha256, media_type, width, height, look from item
                    where unit_id = ? and look is not null and not withdrawn order by seq desc limit ?) recent
                where width <> ? and abs(width::float8 / height / ? - 1) < 0.05
                """, unit, PICTURES_COMPARED, picture.width(), (double) picture.width() / picture.height())
                .query((row, n) -> new Saved(
                        row.getObject("id", UUID.class),
                        row.getString("sha256"),
                        new Finding.Picture(
                                row.getString("media_type"),
                                "",
                                row.getInt("width"),
                                row.getInt("height"),
                                new Look(row.getBytes("look")))))
                .list();
    }

    /** Publishes the held records, now that all their parents are known. */
    public void releaseHeld(String run, String job) {
        db.sql("""
                update item i set held = false, parents = coalesce(p.parents, i.parents)
                from item h left join (
                    select r.item_id, jsonb_agg(p.parent_key order by p.parent_key) as parents
                    from record r join record_parent p on p.job = r.job and p.record_id = r.entry_id
                    where r.job = ? group by r.item_id) p on p.item_id = h.id
                where h.run_id = ? and h.held and i.id = h.id
                """, job, run).update();
    }

    private Set<UUID> insert(Collection<Entry> entries) {
        return db.rows(
                        """
                        insert into item (id, run_id, unit_id, kind, number, url, page, sha256, bytes, media_type, title, file, unwritten)
                        select * from unnest(?::uuid[], ?::text[], ?::bigint[], ?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[],
                                             ?::bigint[], ?::text[], ?::text[], ?::text[], ?::boolean[])
                        on conflict (id) do update set withdrawn = false, unsent = true, unwritten = excluded.unwritten, unit_id = excluded.unit_id
                        where item.withdrawn
                        returning id
                        """,
                        entries,
                        entry -> entry.caught().id(),
                        entry -> entry.plan().run(),
                        Entry::unit,
                        entry -> entry.caught().facts() instanceof Catch.File
                                ? Recipe.Kind.FILES
                                : entry.plan().job().recipe().kind(),
                        entry -> entry.caught().number(),
                        entry -> entry.caught().url(),
                        entry -> entry.caught().page(),
                        entry -> entry.caught().body().sha256(),
                        entry -> entry.caught().body().size(),
                        entry -> entry.caught().mediaType(),
                        entry -> entry.caught().facts() instanceof Catch.Named named ? named.title() : null,
                        entry -> entry.caught().facts() instanceof Catch.Named named ? named.file() : null,
                        entry -> entry.plan().writesOut())
                .query((row, n) -> row.getObject(1, UUID.class))
                .set();
    }

    private void describe(UUID id, Catch.Image image) {
        Look look = image.picture().look();
        Post post = image.post();
        db.sql(
                        "update item set width = ?, height = ?, found_by = ?, small = ?, look = ?, post = ?, post_title = ? where id = ?",
                        image.picture().width(),
                        image.picture().height(),
                        image.foundBy(),
                        image.small(),
                        look == null ? null : look.greys(),
                        post == null ? null : UrlKey.withoutCredentials(post.url()),
                        post == null ? null : post.title(),
                        id)
                .update();
    }

    private void describe(UUID id, Catch.Row row) {
        db.sql(
                        "update item set list = ?, key = ?, parents = ?::jsonb, fields = ?::json, held = ? where id = ?",
                        row.list(),
                        row.key(),
                        Db.jsonb(row.parents()),
                        Db.jsonb(row.fields()),
                        row.held(),
                        id)
                .update();
    }
}
