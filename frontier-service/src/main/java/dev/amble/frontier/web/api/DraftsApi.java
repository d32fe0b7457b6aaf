package dev.amble.frontier.web.api;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.frontier.check.JobDrafter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Jobs")
final class DraftsApi {
    private final JobDrafter drafter;

    DraftsApi(JobDrafter drafter) {
        this.drafter = drafter;
    }

    @PostMapping("/drafts")
    @Operation(
            summary = "Draft a records job from a list's URL, storing nothing",
            parameters =
                    @Parameter(
                            name = "example",
                            in = ParameterIn.QUERY,
                            description = "A value that must become a field. May be repeated."),
            requestBody =
                    @RequestBody(
                            description = "The URL, or a job with that one seed and any name, zone, session or pace.",
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    DraftReport draft(HttpServletRequest request) throws IOException {
        // The body comes first: asking for a parameter would consume one that is labelled as a form.
        String job = RawRequestBody.whole(request);
        return drafter.draft(
                job,
                Stream.ofNullable(request.getParameterValues("example"))
                        .flatMap(Stream::of)
                        .toList());
    }

    @PostMapping("/mends")
    @Operation(
            summary = "Propose selectors that give a job's stored values on today's pages, changing nothing",
            requestBody =
                    @RequestBody(
                            description = RequestArguments.JOB,
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    MendReport mend(HttpServletRequest request) throws IOException {
        return drafter.mend(RawRequestBody.whole(request));
    }
}
