package dev.amble.reveal.figure;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileFormat;
import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The identifying words of a picture's URL, without size markers. Versions of one picture have the same name. */
public record PictureName(List<String> words) {
    private static final Pattern EXTENSIONS = Pattern.compile(
            "(?i)(\\." + FileFormats.USUAL_PICTURES.with(FileFormat.HTML).regex() + "){1,4}$");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern SIZE =
            Pattern.compile("\\d+x\\d*|\\d+(px|w)|[wh]\\d{2,4}|[smltpo]|th|md|lg|xs|sq|me|la|default|index");
    private static final Pattern THUMBNAIL_OF =
            Pattern.compile("(?i)/\\.?(thumb(nail)?s?|tn|small|previews?)[/_](?!.*px-)");
    private static final Set<String> SIZE_PARAMETERS = Words.setOf("w h width height size q quality type v");

    /** A shorter name could turn up inside another by chance. */
    private static final int DISTINCTIVE = 6;

    /** Uses the file name or, if that is generic as in {@code /7/thumb.jpg}, the nearest distinctive folder. */
    public static PictureName of(WebUrl url) {
        Budget.check();
        if (url.http().querySize() > 0 && (url.fileName().isEmpty() || FileFormats.USUAL_SERVER_SCRIPTS.matches(url))) {
            return new PictureName(IntStream.range(0, url.http().querySize())
                    .filter(at -> !SIZE_PARAMETERS.contains(url.http().queryParameterName(at)))
                    .mapToObj(at -> wordsOf(requireNonNullElse(url.http().queryParameterValue(at), "")))
                    .flatMap(List::stream)
                    .toList());
        }
        return new PictureName(url.http().pathSegments().stream()
                .map(PictureName::wordsOf)
                .reduce(List.of(), (before, words) -> words.isEmpty() ? before : words));
    }

    /** Whether both are likely to be versions of one picture. */
    public static boolean kin(WebUrl one, WebUrl other) {
        return of(one).same(of(other));
    }

    public static String folder(WebUrl url) {
        return url.host() + url.path().substring(0, url.path().lastIndexOf('/'));
    }

    static boolean saysThumbnailOf(WebUrl url) {
        return url.http().encodedQuery() == null
                && THUMBNAIL_OF.matcher(url.path()).find();
    }

    public boolean same(PictureName other) {
        return !words.isEmpty() && words.equals(other.words);
    }

    /** Whether one is the other with something added, such as a hash or a width. */
    public boolean resembles(PictureName other) {
        return same(other) || holds(other) || other.holds(this);
    }

    private boolean holds(PictureName part) {
        return String.join("", part.words).length() >= DISTINCTIVE
                && Collections.indexOfSubList(words, part.words) >= 0;
    }

    private static List<String> wordsOf(String name) {
        return PUNCTUATION
                .splitAsStream(EXTENSIONS.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty()
                        && !Grade.isWord(word)
                        && !SIZE.matcher(word).matches())
                .toList();
    }
}
