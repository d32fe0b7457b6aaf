package dev.amble.common.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileFormatsTest {
    private static final List<String> ALL = Stream.of(FileFormat.values())
            .flatMap(format -> format.extensions().stream())
            .toList();

    @Test
    void anExtensionHasOneRow() {
        assertThat(ALL).doesNotHaveDuplicates().allMatch(extension -> extension.matches("[a-z0-9]+"));
    }

    @Test
    void eachChoiceHoldsWhatTheReleaseListed() {
        String pictures = "jpg jpeg jpe jfif png apng gif webp avif svg bmp tif tiff heic heif";
        assertHolds(FileFormats.PICTURES, pictures);
        assertHolds(FileFormats.USUAL_PICTURES, "jpg jpeg png gif webp avif svg bmp tif tiff heic");
        assertHolds(FileFormats.WEB_PICTURES, "jpg jpeg png gif webp avif");
        assertHolds(FileFormats.PHOTOGRAPHS, "jpg jpeg webp avif");
        assertHolds(FileFormats.USUAL_SERVER_SCRIPTS, "php asp aspx ashx jsp do cgi");
        assertHolds(
                FileFormats.WEB_FONTS_AND_MEDIA,
                "woff woff2 otf ttf mp3 mp4 mpd m4a m4s m4v m3u8 webm oga ogg ogv wav mov");
        assertHolds(
                FileFormats.NOT_PAGES,
                pictures + " ico psd eps jxl dng cr2 cr3 nef arw raf orf"
                        + " zip gz tgz bz2 xz zst 7z rar tar jar deb rpm apk dmg iso exe msi whl torrent"
                        + " pdf epub mobi doc docx xls xlsx ppt pptx odt ods odp hwp hwpx rtf csv tsv txt"
                        + " mp3 m4a ogg oga opus wav flac aac wma mp4 m4v mov avi mkv webm ogv wmv flv mpg mpeg m3u8 swf"
                        + " css js mjs json rss atom ics woff woff2 ttf otf eot");
    }

    private static void assertHolds(FileFormats formats, String extensions) {
        assertThat(ALL).filteredOn(formats::has).containsExactlyInAnyOrder(extensions.split(" "));
        assertThat(ALL)
                .filteredOn(extension -> extension.matches(formats.regex()))
                .containsExactlyInAnyOrder(extensions.split(" "));
    }
}
