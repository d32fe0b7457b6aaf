package dev.amble.common.job;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

/** The kind of job (images, pages or records), with that kind's settings. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Recipe {
    Kind kind();

    Render render();

    enum Kind {
        IMAGES,
        PAGES,
        RECORDS
    }

    /** When the browser is used. Images default to {@code AUTO}, other kinds to {@code NEVER}. */
    enum Render {
        AUTO,
        ALWAYS,
        NEVER
    }

    enum ScrollDriver {
        WHEEL,
        SCRIPT
    }

    /**
     * @param minPx pictures whose best version is under this, on the longer side, are not items
     * @param thumbSuspectPx a file under this, on the longer side, may be a thumbnail
     * @param cdp the debugging address of the user's own Chrome
     */
    @JsonTypeName("images")
    record Images(
            Render render,
            int minPx,
            int thumbSuspectPx,
            ScrollDriver scroll,
            @Nullable String cdp,
            @Nullable String select,
            int detailPageCap,
            int revealCap,
            int scrollRoundCap)
            implements Recipe {
        @Override
        public Kind kind() {
            return Kind.IMAGES;
        }
    }

    @JsonTypeName("pages")
    record Pages(Render render) implements Recipe {
        @Override
        public Kind kind() {
            return Kind.PAGES;
        }
    }

    @JsonTypeName("records")
    record Records(Render render, ListSpec list) implements Recipe {
        @Override
        public Kind kind() {
            return Kind.RECORDS;
        }
    }
}
