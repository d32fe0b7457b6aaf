package dev.amble.e2e.records;

import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;

/** A sports site's JSON endpoints, behind a session. Its two games share player 2. */
final class League implements AutoCloseable {
    final Site site = Site.start();

    private volatile String session = "first-secret";
    private volatile String expiresAt = "";

    League() {
        json("/api/games", Tier.CRAWL, """
                {"games": [{"id": 1, "home": "곰", "away": "사자", "score": "3:2"},
                           {"id": 2, "home": "곰", "away": "용", "score": "0:1"}]}""");
        for (int game = 1; game <= 2; game++) {
            json(
                    "/api/games/" + game + "/lineup",
                    Tier.DETAIL,
                    "{\"crowd\": \"1.5만 명\", \"players\": [{\"id\": %d}, {\"id\": %d}]}".formatted(game, game + 1));
        }
        for (int player = 1; player <= 3; player++) {
            json(
                    "/api/players/" + player,
                    Tier.DETAIL,
                    "{\"name\": \"선수 %d\", \"born\": \"1999년 3월 %1$d일\", \"batting\": {\"average\": \".312\"}}"
                            .formatted(player));
        }
    }

    /** Ends the present session when this path is asked for. */
    void signOutAt(String path) {
        expiresAt = path;
    }

    /** Saves what the user's browser would now export. */
    Path saveCookies(Path file) {
        return Scratch.write(file, site.host() + "\tFALSE\t/\tFALSE\t0\tsid\t" + session + "\n");
    }

    private void json(String path, Tier tier, String body) {
        site.route(path, tier, visit -> {
            if (path.equals(expiresAt)) session = "second-secret";
            // As many sites do, it labels its JSON as a page.
            return visit.header("Cookie").equals("sid=" + session) ? Response.html(body) : Response.status(401);
        });
    }

    @Override
    public void close() {
        site.close();
    }
}
