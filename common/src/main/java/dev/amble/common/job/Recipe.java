package dev.amble.common.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.amble.common.Internal;
import dev.amble.common.media.FileTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kind of job (images, pages, records or files), with that kind's settings. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Recipe {
    Kind kind();

    Render render();

    enum Kind {
        IMAGES,
        PAGES,
        RECORDS,
        FILES
    }

    /** When the browser is used. Images default to {@code AUTO}, other kinds to {@code NEVER}. */
    enum Render {
        AUTO,
        ALWAYS,
        NEVER
    }

    /** How far from its seed a crawl of pages goes: the seed's folder, its host, or every host of its domain. */
    @Internal
    enum Extent {
        PATH,
        HOST,
        DOMAIN
    }

    enum ScrollDriver {
        WHEEL,
        SCRIPT
    }

    /**
     * @param minPx pictures whose best version is under this, on the longer side, are not items
     * @param thumbSuspectPx a file under this, on the longer side, may be a thumbnail
     * @param cdp the debugging address of the user's own Chrome
     * @param keep the ids of the rules that are turned off
     * @param dryRun whether pictures are only listed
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
            int scrollRoundCap,
            List<String> keep,
            boolean dryRun)
            implements Recipe {
        /** The jobs that earlier releases stored have no {@code keep}. */
        public Images {
            keep = requireNonNullElse(keep, List.of());
        }

        public Images(
                Render render,
                int minPx,
                int thumbSuspectPx,
                ScrollDriver scroll,
                @Nullable String cdp,
                @Nullable String select,
                int detailPageCap,
                int revealCap,
                int scrollRoundCap) {
            this(
                    render,
                    minPx,
                    thumbSuspectPx,
                    scroll,
                    cdp,
                    select,
                    detailPageCap,
                    revealCap,
                    scrollRoundCap,
                    List.of(),
                    false);
        }

        @Override
        public Kind kind() {
            return Kind.IMAGES;
        }
    }

    /** @param assets whether the pages' style sheets, pictures, fonts and scripts are taken too */
    @JsonTypeName("pages")
    record Pages(Render render, Extent scope, boolean assets) implements Recipe {
        /** The jobs that earlier releases stored have no {@code scope}. */
        public Pages {
            scope = requireNonNullElse(scope, Extent.HOST);
        }

        public Pages(Render render) {
            this(render, Extent.HOST, false);
        }

        @Override
        public Kind kind() {
            return Kind.PAGES;
        }
    }

    /** The trial run of {@code amble draft} or {@code amble mend}. No job file can ask for it. */
    @Internal
    @JsonTypeName("inspection")
    record Inspection(Inquiry inquiry) implements Recipe {
        @Override
        public Kind kind() {
            return Kind.RECORDS;
        }

        @Override
        public Render render() {
            return Render.NEVER;
        }
    }

    /** @param maxBytes after which no further file of a seed is begun on a host */
    @Internal
    @JsonTypeName("files")
    record Files(Render render, FileTypes types, @Nullable Long maxBytes) implements Recipe {
        @Override
        public Kind kind() {
            return Kind.FILES;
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
