package dev.amble.frontier.web.api;

import dev.amble.common.api.StoreStatus;
import dev.amble.frontier.retention.StoreControl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/store")
@Tag(name = "Store")
final class StoreApi {
    private final StoreControl store;

    StoreApi(StoreControl store) {
        this.store = store;
    }

    @GetMapping
    @Operation(summary = "The space in use. It lists the whole store, so it can be slow")
    StoreStatus storeStatus() {
        return store.status();
    }

    @PostMapping("/pack")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Pack small bodies into segments from now on. Upgrade every service first")
    void pack() {
        store.startPacking();
    }

    @PostMapping("/hold")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove nothing from the store for 24 hours, as during a back-up")
    void hold() {
        store.hold();
    }

    @PostMapping("/release")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End a hold")
    void release() {
        store.release();
    }
}
