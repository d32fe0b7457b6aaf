package dev.amble.frontier.images.ladder;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request or click that was made to find a picture's original, and its result. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Try {

    sealed interface Followed extends Try {
        Lead lead();
    }

    record File(Lead lead, Document document, Finding.Picture picture) implements Followed {
        public String sha256() {
            return document.body().sha256();
        }

        /** The longer side. An SVG that a thumbnail led to counts as largest, whatever size it declares. */
        public int px() {
            boolean drawing = picture.extension().equals("svg") && lead.source().evidence() != Source.Evidence.SHOWN;
            return drawing ? Integer.MAX_VALUE : picture.longerSide();
        }
    }

    record Page(
            Lead lead,
            WebUrl url,
            List<Source> sources,
            @Nullable String title) implements Followed {
        public Page(Lead lead, WebUrl url, List<Source> sources) {
            this(lead, url, sources, null);
        }
    }

    record Miss(Lead lead, Reason why, boolean passing) implements Followed {}

    record Click(List<Source> sources) implements Try {}
}
