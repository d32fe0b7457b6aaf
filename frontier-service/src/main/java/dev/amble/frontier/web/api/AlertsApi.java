package dev.amble.frontier.web.api;

import dev.amble.frontier.alert.Alerts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Reports")
final class AlertsApi {
    private final Alerts alerts;

    AlertsApi(Alerts alerts) {
        this.alerts = alerts;
    }

    @PostMapping("/api/alerts/{id}/dismiss")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Dismiss an alert, with the earlier ones of its kind and its job or seed")
    void dismiss(@PathVariable long id) {
        if (!alerts.dismiss(id)) throw ApiErrorHandler.notFound("there is no alert " + id);
    }
}
