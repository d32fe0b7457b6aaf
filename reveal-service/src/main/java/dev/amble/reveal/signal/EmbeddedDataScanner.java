package dev.amble.reveal.signal;

import dev.amble.common.message.Source;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.OtherPictureKeys;
import dev.amble.reveal.figure.PictureUrls;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Scans embedded JSON for picture URLs, and groups them into pictures by their keys. */
final class EmbeddedDataScanner {
    private static final Pattern MENTIONS_PICTURE =
            Pattern.compile("\\.(?:jpe?g|png|webp|gif|avif|JPE?G|PNG)|mage|humb");
    private static final Set<String> LISTS_OF_SIZES =
            Words.setOf("sizes urls formats versions variants renditions resolutions");
    private static final Set<String> PICTURE_WORDS = Words.setOf("image img photo picture thumb thumbnail");
    private static final Set<String> KEY_DETAILS = Words.setOf("content main size res web jpg jpeg webp data");
    private static final List<String> TITLES = List.of("title", "caption", "alt", "name");

    /** JSON is often a string within JSON. */
    private static final int DEEPEST_QUOTING = 2;

    private final Html page;
    private final Consumer<EmbeddedData.Picture> found;
    private int lists;

    EmbeddedDataScanner(Html page, Consumer<EmbeddedData.Picture> found) {
        this.page = page;
        this.found = found;
    }

    void scan(String code, Element holder) {
        scan(code, new Place(holder, 0, 0));
    }

    private record Place(Element holder, int list, int quoting) {}

    private void scan(String code, Place place) {
        if (!MENTIONS_PICTURE.matcher(code).find()) return;
        ScriptLiteral script = ScriptLiteral.scan(code);
        // Loose strings in code are not known to belong together, nor to be content.
        script.members().forEach(member -> quoted(member, place));
        script.children().forEach(child -> picture(child, place));
    }

    private void picture(ScriptLiteral literal, Place place) {
        if (OtherPictureKeys.namesOther(literal.key())) return;
        if (literal.array()) list(literal, place);
        else report(versions(literal, Grade.PLAIN, place), literal, place);
    }

    private void list(ScriptLiteral array, Place outer) {
        var place = new Place(outer.holder(), ++lists, outer.quoting());
        for (ScriptLiteral.Member member : array.members()) {
            quoted(member, place);
            report(version(array.key(), member.value(), Grade.PLAIN, 0).stream().toList(), array, place);
        }
        array.children().forEach(child -> picture(child, place));
    }

    /** An object's own versions, with those of its children that are sizes of it. Other children are pictures in turn. */
    private List<Version> versions(ScriptLiteral object, Grade inherited, Place place) {
        List<Version> versions = new ArrayList<>();
        for (ScriptLiteral.Member member : object.members()) {
            quoted(member, place);
            if (OtherPictureKeys.namesOther(member.key())) continue;
            String key = object.array() ? object.key() : member.key();
            Optional<Version> version = version(key, member.value(), inherited, width(object, key));
            if (object.array() || isSize(key) || LISTS_OF_SIZES.contains(object.key())) {
                version.ifPresent(versions::add);
            } else report(version.stream().toList(), object, place);
        }
        for (ScriptLiteral child : object.children()) {
            if (isSizeOf(object, child)) versions.addAll(versions(child, gradeOf(child.key(), inherited), place));
            else picture(child, place);
        }
        return versions;
    }

    private static boolean isSizeOf(ScriptLiteral parent, ScriptLiteral child) {
        if (LISTS_OF_SIZES.contains(parent.key()) || parent.array()) return true;
        boolean sizes = LISTS_OF_SIZES.contains(child.key());
        // A shop's "variants" are products, and an array of "urls" lists different pictures.
        if (child.array()) {
            return sizes
                    ? child.children().stream().anyMatch(size -> width(size, "") > 0)
                    : isSize(child.key())
                            && child.members().size() == 1
                            && child.children().stream().allMatch(ScriptLiteral::array);
        }
        return sizes || isSize(child.key());
    }

    /** True for "large", "thumbUrl" and "src"; false for "image2" and "front_image", which name other pictures. */
    private static boolean isSize(String key) {
        List<String> words = Words.in(key);
        return !words.isEmpty() && words.stream().allMatch(word -> Grade.isWord(word) || KEY_DETAILS.contains(word));
    }

    private Optional<Version> version(String key, String value, Grade inherited, int width) {
        boolean surely = key.equals("contentUrl") || Words.anyIn(key, PICTURE_WORDS);
        return (surely ? PictureUrls.any(page, value) : PictureUrls.picture(page, value))
                .filter(url -> !Extensions.pageAboutFile(url) && (value.contains("/") || surely || isSize(key)))
                .map(url -> Version.of(
                        url,
                        Source.Evidence.DATA,
                        key.equals("contentUrl") ? Grade.LARGE : gradeOf(key, inherited),
                        width));
    }

    private static Grade gradeOf(String key, Grade inherited) {
        return Grade.of(key).filter(grade -> grade != Grade.PLAIN).orElse(inherited);
    }

    /** An object's width is that of its main address, and not of a thumbnail beside it. */
    private static int width(ScriptLiteral object, String key) {
        if (gradeOf(key, Grade.PLAIN) != Grade.PLAIN) return 0;
        return object.value("width")
                .or(() -> object.value("w"))
                .map(Box::pixels)
                .orElse(0);
    }

    private void quoted(ScriptLiteral.Member member, Place place) {
        Budget.check();
        if (place.quoting() < DEEPEST_QUOTING && member.value().contains("\":")) {
            scan(member.value(), new Place(place.holder(), 0, place.quoting() + 1));
        }
    }

    private void report(List<Version> versions, ScriptLiteral object, Place place) {
        if (versions.isEmpty()) return;
        Budget.hold(500L + 50L * versions.size());
        String title = TITLES.stream()
                .flatMap(key -> object.value(key).stream())
                .findFirst()
                .orElse("");
        found.accept(new EmbeddedData.Picture(
                Version.likeliest(versions), Html.caption(title), place.list(), place.holder()));
    }
}
