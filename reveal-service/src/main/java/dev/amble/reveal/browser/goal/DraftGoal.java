package dev.amble.reveal.browser.goal;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Sample;
import dev.amble.reveal.browser.tab.Tab;
import dev.amble.reveal.browser.traffic.ScriptRequests;
import java.util.ArrayList;
import java.util.List;

/** Lets a page build its list and load more of it once, so that a draft sees which requests do that. */
record DraftGoal(Goals goals, RenderOrder order, Reading.Inspect reading, Tab tab) {
    private static final int MOST_STEPS = 40;

    Outcome run() {
        var feed = new FeedLoader(tab, Recipe.ScrollDriver.SCRIPT);
        settle(feed);
        Document built = tab.ask(PageSnapshot.class, "snapshot")
                .store(goals.store(), order.page().url());
        ScriptRequests requests = tab.traffic().scriptRequests();
        int atFirst = requests.answers().size();
        for (int step = 0;
                step < MOST_STEPS
                        && requests.answers().size() == atFirst
                        && !feed.state().exhausted()
                        && !tab.outOfTime();
                step++) {
            feed.advance();
        }
        List<Sample> seen = new ArrayList<>(requests.answers());
        String lack = requests.cut() ? "its scripts need more requests than a draft may make" : null;
        seen.add(new Sample(Sample.Source.RENDERED, reading.request(), built, lack));
        Finding finding = goals.readers()
                .read(reading.with(seen, requests.spent()), built, tab.traffic().acting());
        return new Outcome.Read(built, finding, List.of());
    }

    private void settle(FeedLoader feed) {
        while (feed.awaitEffects()) {
            if (tab.outOfTime()) return;
        }
    }
}
