package dev.amble.frontier.images.ladder;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.List;

/** One thing that a candidate has tried, and what came of it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Try {

    sealed interface Followed extends Try {
        Lead lead();
    }

    record File(Lead lead, Document document, Finding.Picture picture) implements Followed {
        public String sha256() {
            return document.body().sha256();
        }

        /** A drawing that something smaller led to is the original, whatever size it declares. */
        public int px() {
            boolean drawing = picture.extension().equals("svg") && lead.source().evidence() != Source.Evidence.SHOWN;
            return drawing ? Integer.MAX_VALUE : picture.longerSide();
        }
    }

    record Page(Lead lead, WebUrl url, List<Source> sources) implements Followed {}

    record Miss(Lead lead, Reason why, boolean passing) implements Followed {}

    record Click(List<Source> sources) implements Try {}
}
