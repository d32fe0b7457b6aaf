package dev.amble.frontier.delivery;

import dev.amble.common.api.RunSummary;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Topic;
import dev.amble.common.item.Item;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.ItemRows;
import dev.amble.frontier.pulse.RunChore;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Sends items to {@code amble.items}, and after them their run's verdict to {@code amble.results}. Each stays marked
 * unsent until Kafka has it, and any frontier sends what is unsent.
 */
@Component
final class PublicTopicSender extends RunChore {
    private static final int AT_ONCE = 500;

    private final Db db;
    private final TransactionTemplate transaction;
    private final Bus bus;
    private final History history;

    PublicTopicSender(Db db, TransactionTemplate transaction, Bus bus, History history) {
        this.db = db;
        this.transaction = transaction;
        this.bus = bus;
        this.history = history;
    }

    @Override
    protected void work() {
        transaction.executeWithoutResult(status -> sendItems());
        transaction.executeWithoutResult(status -> sendVerdicts());
    }

    private void sendItems() {
        List<UUID> ids = db.sql("""
                update item set unsent = false where id = any(array(
                    select id from item where unsent and not held order by seq limit ? for update skip locked))
                returning id
                """, AT_ONCE)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
        if (ids.isEmpty()) return;
        List<Item> items = db.rows(ItemRows.SELECT + " where i.id = any(?::uuid[]) order by i.seq", ids, id -> id)
                .query(ItemRows.MAPPER)
                .list();
        bus.sendAll(items, item -> bus.send(Topic.ITEMS, item.id().toString(), fitted(item)));
        if (ids.size() == AT_ONCE) wake();
    }

    /** A message that Kafka refuses would block all later ones. So a large record is sent as a link to the API. */
    private static Item fitted(Item item) {
        return item.fields() == null || Bus.fits(item) ? item : item.withoutFields();
    }

    /** A hundred alerts on the longest URLs are too many. */
    private static RunSummary fitted(RunSummary verdict) {
        return Bus.fits(verdict) ? verdict : verdict.withFirstAlertOnly();
    }

    private void sendVerdicts() {
        List<String> runs =
                db.sql("""
                update run set verdict_unsent = false where id = any(array(
                    select id from run r where verdict_unsent
                        and not exists (select from item i where i.run_id = r.id and i.unsent and not i.held)
                    limit ? for no key update skip locked))
                returning id
                """, AT_ONCE).query((row, n) -> row.getString(1)).list();
        bus.sendAll(
                runs,
                run -> bus.send(Topic.RESULTS, run, fitted(history.summary(run).orElseThrow())));
    }
}
