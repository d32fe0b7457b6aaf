package dev.amble.frontier.kind.images;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Source;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Pictures;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A paged gallery. Picture n has the thumbnail {@code /thumbs/n.png} and the original {@code /full/n.png}. */
record GallerySite(Style style, int pictures, int perPage) implements InMemoryRing.Site {
    /** How a page leads to the originals. */
    enum Style {
        SHOWN,
        ATTRIBUTE,
        GUESSED,
        DETAIL_PAGE,
        LIGHTBOX,
        /** A script adds the pictures as the page is scrolled. */
        FEED,
        /** Each page is an album, and the seed shows their covers. */
        ALBUMS
    }

    @Override
    public List<Event> answer(Errand errand) {
        if (errand.purpose() instanceof Purpose.Click click) return clicks(errand, click);
        if (errand.purpose() instanceof Purpose.Scroll scroll) return scroll(errand, scroll);
        String path = errand.url().path();
        int n = number(errand.url());
        return Answers.read(
                errand,
                switch (path.replaceAll("\\d.*", "")) {
                    case "/thumbs/" -> Pictures.picture("picture " + n, 200);
                    case "/full/" -> Pictures.picture("picture " + n, 2000);
                    case "/view/" -> new Finding.Detail(List.of(original(n, Source.Evidence.SHOWN)), false);
                    case "/page/" -> page(n);
                    default ->
                        style == Style.ALBUMS
                                ? covers()
                                : style == Style.FEED ? gallery(List.of(), null, true) : page(0);
                });
    }

    List<String> originals() {
        return IntStream.range(0, pictures).mapToObj(n -> "/full/" + n + ".png").toList();
    }

    static Finding.Gallery gallery(List<Candidate> candidates, WebUrl next, boolean scripted) {
        return new Finding.Gallery("", candidates, next, List.of(), List.of(), scripted);
    }

    private Finding.Gallery page(int page) {
        int end = Math.min(pictures, (page + 1) * perPage);
        WebUrl next = end < pictures && style != Style.ALBUMS ? Answers.url("/page/" + (page + 1)) : null;
        return gallery(
                IntStream.range(page * perPage, end).mapToObj(this::candidate).toList(), next, false);
    }

    private Finding.Gallery covers() {
        List<Candidate> covers = IntStream.iterate(0, n -> n < pictures, n -> n + perPage)
                .mapToObj(n ->
                        new Candidate(thumbnail(n), 200, List.of(), Answers.url("/page/" + n / perPage), "", false))
                .toList();
        return gallery(covers, null, false);
    }

    private Candidate candidate(int n) {
        return switch (style) {
            case SHOWN -> new Candidate(original(n, Source.Evidence.SHOWN).url(), 0, List.of(), null, "", false);
            case GUESSED ->
                new Candidate(thumbnail(n), 200, List.of(original(n, Source.Evidence.RULE)), null, "", false);
            case DETAIL_PAGE -> new Candidate(thumbnail(n), 200, List.of(), Answers.url("/view/" + n), "", false);
            case LIGHTBOX -> new Candidate(thumbnail(n), 200, List.of(), null, "", true);
            case ATTRIBUTE, FEED, ALBUMS ->
                new Candidate(thumbnail(n), 200, List.of(original(n, Source.Evidence.ATTRIBUTE)), null, "", false);
        };
    }

    private List<Event> scroll(Errand errand, Purpose.Scroll scroll) {
        List<Candidate> all =
                IntStream.range(0, pictures).mapToObj(this::candidate).toList();
        var end = new Finding.Scrolled(
                Finding.Scrolled.Stop.FEED_ENDED, gallery(List.of(), null, true), InMemoryRing.NOW, InMemoryRing.NOW);
        return List.of(
                new Event.Progress(scroll, new Found.Sighted(1, new Ticket(1, 1), all)),
                Answers.read(errand, end).get(0));
    }

    private static List<Event> clicks(Errand errand, Purpose.Click click) {
        List<Event> events = new ArrayList<>();
        for (WebUrl shown : click.shown()) {
            var revealed = new Finding.Detail(List.of(original(number(shown), Source.Evidence.SHOWN)), false);
            events.add(new Event.Progress(click, new Found.Clicked(1, new Ticket(1, 1), shown, revealed)));
        }
        events.addAll(Answers.read(errand, new Finding.Clicks(InMemoryRing.NOW, InMemoryRing.NOW)));
        return events;
    }

    private static Source original(int n, Source.Evidence evidence) {
        return new Source(
                Answers.url("/full/" + n + ".png"), evidence, evidence == Source.Evidence.RULE ? "full" : null, 0);
    }

    private static WebUrl thumbnail(int n) {
        return Answers.url("/thumbs/" + n + ".png");
    }

    private static int number(WebUrl url) {
        return Integer.parseInt("0" + url.path().replaceAll("\\D", ""));
    }
}
