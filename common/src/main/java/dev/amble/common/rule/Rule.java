package dev.amble.common.rule;

import dev.amble.common.Internal;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why a picture or link was kept or left out. The ids are public: users query them, and name them in {@code --keep}. */
@Internal
public enum Rule {
    USER_SELECTED("user.selected"),
    USER_KEPT("user.kept"),
    OFFERS_FULL("offers.full"),
    SIZE_LARGE("size.large"),
    PLACE_MAIN("place.main"),
    HAS_CAPTION("has.caption"),
    LINK_PAGE("link.page"),
    PAGE_SHOWS("page.shows"),
    FILE_KNOWN("file.known"),

    HOST_AD("host.ad", Group.ADS),
    SIZE_PIXEL("size.pixel", Group.ICONS),
    NAME_LOGO("name.logo", Group.ICONS),
    NAME_ICON("name.icon", Group.ICONS),
    SIZE_ICON("size.icon", Group.ICONS),
    SIZE_BANNER("size.banner", Group.ADS),
    LINK_SPONSORED("link.sponsored", Group.ADS),
    LINK_HOME("link.home", Group.ICONS),
    PLACE_MARGIN("place.margin", Group.MARGINS),
    PATH_FOLDER("path.folder", Group.ICONS),
    CLASS_PROFILE("class.profile", Group.ICONS),
    SIZE_SMALL("size.small", Group.ICONS),
    PICTURE_REPEATED("picture.repeated", Group.PLACEHOLDERS),
    PICTURE_UNLISTED("picture.unlisted", Group.UNLISTED),
    USER_UNSELECTED("user.unselected", Group.UNWANTED),
    USER_EXCLUDED("user.excluded", Group.UNWANTED),
    MEDIA_FILM("media.film", Group.FILMS),
    ALBUM_COVER("album.cover", Group.COVERS),
    FILE_SMALL("file.small", Group.SMALL),
    FILE_BANNER("file.banner", Group.ADS),
    FILE_PLACEHOLDER("file.placeholder", Group.PLACEHOLDERS),
    FILE_DUPLICATE("file.duplicate", Group.DUPLICATES),
    FILE_FAILED("file.failed", Group.FAILED),
    FILE_FORBIDDEN("file.forbidden", Group.FORBIDDEN),
    RUN_LIMIT("run.limit", Group.UNTRIED),

    ORIGINAL_REFUSED("original.refused", Group.REFUSED),
    LINK_ACTS("link.acts", Group.ACTIONS),
    LINK_HOST("link.host", Group.HOSTS),
    LINK_EXCLUDED("link.excluded", Group.EXCLUDED),
    LINK_OUTSIDE("link.outside", Group.OUTSIDE),
    LINK_DEPTH("link.depth", Group.DEEP),
    LINK_NOFOLLOW("link.nofollow", Group.NOFOLLOW),
    LINK_UNPRODUCTIVE("link.unproductive", Group.UNPRODUCTIVE),
    LINK_UNREADABLE("link.unreadable", Group.UNREADABLE),
    LINK_SCRIPT("link.script", Group.SCRIPTS),
    LINK_ROUTE("link.route", Group.ROUTES),
    LINK_FORM("link.form", Group.FORMS),
    LINK_FILE("link.file", Group.FILES),
    LINK_STREAM("link.stream", Group.STREAMS),
    LINK_TYPE("link.type", Group.TYPES),
    LINK_SIZE("link.size", Group.LARGE),
    LINK_LIMIT("link.limit", Group.PAST_LIMIT),
    LINK_DUPLICATE("link.duplicate", Group.DUPLICATES);

    /** Rules that a run's closing line counts together. */
    public enum Group {
        ICONS("logo or icon", "logos and icons", ""),
        ADS("ad or banner", "ads and banners", ""),
        MARGINS("in a header, footer or sidebar", "in a header, footer or sidebar", ""),
        SMALL("small picture", "small pictures", "--min-px"),
        PLACEHOLDERS("placeholder", "placeholders", ""),
        DUPLICATES("duplicate", "duplicates", ""),
        COVERS("album cover", "album covers", ""),
        UNWANTED("picture that the job excludes", "pictures that the job excludes", ""),
        UNLISTED("page with further decoration", "pages with further decoration", ""),
        FILMS("film", "films", "`amble files`"),
        FAILED("picture that failed", "pictures that failed", ""),
        FORBIDDEN("picture that a robots tag forbids", "pictures that a robots tag forbids", ""),
        UNTRIED("picture past the limit", "pictures past the limit", "--limit"),
        REFUSED("larger version that the site refused", "larger versions that the site refused", ""),
        ACTIONS("link that seems to act", "links that seem to act", "--allow-action REGEX"),
        HOSTS("other host", "other hosts", "--allow-host"),
        EXCLUDED("link that the job excludes", "links that the job excludes", ""),
        OUTSIDE("link outside the seed's part of the site", "links outside the seed's part of the site", ""),
        DEEP("link past the depth", "links past the depth", "--depth"),
        NOFOLLOW("link under nofollow", "links under nofollow", ""),
        UNPRODUCTIVE("link after others that gave nothing new", "links after others that gave nothing new", ""),
        SCRIPTS("link that only a script can follow", "links that only a script can follow", ""),
        ROUTES("page with further views at #/ addresses", "pages with further views at #/ addresses", ""),
        UNREADABLE("link that could not be read", "links that could not be read", ""),
        FORMS("form", "forms", ""),
        FILES("file", "files", "`amble files`"),
        STREAMS("stream", "streams", ""),
        TYPES("file of another type", "files of other types", "--type"),
        LARGE("file that is too large", "files that are too large", "--max-size"),
        PAST_LIMIT("file past the job's limit", "files past the job's limit", "");

        private final String one;
        private final String several;
        private final String flag;

        Group(String one, String several, String flag) {
            this.one = one;
            this.several = several;
            this.flag = flag;
        }

        public String noun(long count) {
            return count == 1 ? one : several;
        }

        /** The flag that would take them, if one flag does. */
        public Optional<String> flag() {
            return Optional.of(flag).filter(text -> !text.isEmpty());
        }
    }

    private final String id;
    private final @Nullable Group group;

    Rule(String id) {
        this(id, null);
    }

    Rule(String id, @Nullable Group group) {
        this.id = id;
        this.group = group;
    }

    /** Empty for an id of a later release. */
    public static Optional<Rule> withId(String id) {
        return Stream.of(values()).filter(rule -> rule.id.equals(id)).findFirst();
    }

    /** The rules that {@code --keep} can turn off. */
    public static Set<Rule> keepable() {
        Set<Rule> rules = EnumSet.range(HOST_AD, SIZE_SMALL);
        Collections.addAll(rules, FILE_SMALL, FILE_BANNER);
        return rules;
    }

    public String id() {
        return id;
    }

    /** Empty for a rule that keeps. */
    public Optional<Group> group() {
        return Optional.ofNullable(group);
    }

    /** Whether it judges a picture or film, and not a link. */
    public boolean judgesPictures() {
        return compareTo(ORIGINAL_REFUSED) < 0;
    }
}
