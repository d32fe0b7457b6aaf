package dev.amble.frontier.dashboard;

import dev.amble.frontier.web.dashboard.PageTemplates;
import org.springframework.http.ResponseEntity;

/** @deprecated moved to {@link PageTemplates} */
@Deprecated
public final class Templates {
    private final PageTemplates templates = new PageTemplates();

    public ResponseEntity<String> bare(ResponseEntity.BodyBuilder answer, String name, Object model) {
        return templates.bare(answer, name, model);
    }
}
