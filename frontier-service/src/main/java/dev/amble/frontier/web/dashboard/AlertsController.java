package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import dev.amble.frontier.alert.Alerts;
import java.io.IOException;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

@Controller
record AlertsController(PageTemplates templates, AlertLists lists, Alerts alerts, BodyStore store) {
    private static final int ROWS = 50;

    @GetMapping("/alerts")
    ResponseEntity<String> list(@RequestParam(name = "alerts", defaultValue = "0") long offset) {
        return templates.page(NavTab.ALERTS, PagedRows.of(lists.all(offset, ROWS), offset == 0, "alerts"));
    }

    @PostMapping("/alerts/{id}/dismiss")
    ResponseEntity<String> dismiss(@PathVariable long id) {
        alerts.dismiss(id);
        return PageLinks.see("alerts");
    }

    /** As the site sent it. The security policy of this path is a sandbox, in which nothing runs or loads. */
    @GetMapping("/alerts/{id}/page")
    ResponseEntity<byte[]> keptPage(@PathVariable long id) throws IOException {
        BodyRef page = lists.pageOf(id)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "This alert kept no page."));
        String text = Text.decode(store.open(page), null).content();
        MediaType type = text.stripLeading().startsWith("<") ? MediaType.TEXT_HTML : MediaType.TEXT_PLAIN;
        return ResponseEntity.ok()
                .contentType(new MediaType(type, UTF_8))
                .cacheControl(CacheControl.noStore())
                .body(text.getBytes(UTF_8));
    }
}
