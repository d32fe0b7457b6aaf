package dev.amble.frontier.item;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.plan.Plan;
import java.util.List;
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

    /** A saved image, by which others are judged. */
    public record Saved(UUID id, String sha256, Finding.Picture picture) {}

    /** Returns false when the run already has the item. */
    public boolean save(Plan plan, long unit, Catch caught) {
        Catch.Page page = caught.facts() instanceof Catch.Page facts ? facts : null;
        Catch.Image image = caught.facts() instanceof Catch.Image facts ? facts : null;
        Catch.Row row = caught.facts() instanceof Catch.Row facts ? facts : null;
        boolean saved = db.sql(
                                """
                insert into item (id, run_id, unit_id, kind, number, url, page, sha256, bytes, media_type, title, file, unwritten)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (id) do update set withdrawn = false, unsent = true, unwritten = excluded.unwritten, unit_id = excluded.unit_id
                where item.withdrawn
                """,
                                caught.id(),
                                plan.run(),
                                unit,
                                plan.job().recipe().kind(),
                                caught.number(),
                                caught.url(),
                                caught.page(),
                                caught.body().sha256(),
                                caught.body().size(),
                                caught.mediaType(),
                                page != null ? page.title() : image != null ? image.title() : null,
                                page != null ? page.file() : image != null ? image.file() : null,
                                plan.writesOut())
                        .update()
                > 0;
        if (saved && image != null) describe(caught.id(), image);
        if (saved && row != null) describe(caught.id(), row);
        return saved;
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

    /** Lets the held records go, now that every parent that names them is known. */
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

    private void describe(UUID id, Catch.Image image) {
        Look look = image.picture().look();
        db.sql(
                        "update item set width = ?, height = ?, found_by = ?, small = ?, look = ? where id = ?",
                        image.picture().width(),
                        image.picture().height(),
                        image.foundBy(),
                        image.small(),
                        look == null ? null : look.greys(),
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
