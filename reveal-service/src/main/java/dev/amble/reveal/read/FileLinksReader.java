package dev.amble.reveal.read;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileFormats;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.FileLink;
import dev.amble.common.message.Finding;
import dev.amble.common.message.FormLinks;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.action.FindingFilter;
import dev.amble.reveal.action.FormLinkReader;
import dev.amble.reveal.file.OfferedFiles;
import dev.amble.reveal.gallery.ContentFrames;
import dev.amble.reveal.gallery.ContentLinks;
import dev.amble.reveal.html.Feeds;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Margins;
import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.paging.NextPage;
import dev.amble.reveal.survey.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Reads a page or a feed for a {@code files} job.
 *
 * @param filter is told of the files that are left out, and drops the links that act
 */
record FileLinksReader(FileTypes wanted, FindingFilter filter) {
    Finding.FileLinks page(Html page) {
        List<FileLink> offered = OfferedFiles.on(page, wanted);
        Set<WebUrl> files = offered.stream().map(FileLink::url).collect(Collectors.toSet());
        var margins = new Margins(page);
        WebUrl next = NextPage.of(page).filter(filter::keepsNext).orElse(null);
        FormLinks forms = requireNonNullElse(FormLinkReader.read(page, filter), FormLinks.NONE);
        if (next == null && forms.next() == null) NextPage.unreadable(page).ifPresent(filter::report);
        if (forms.rows().isEmpty()) OfferedFiles.behindScript(page).ifPresent(filter::report);
        return new Finding.FileLinks(
                taken(offered.stream()),
                ContentLinks.of(page, Selection.WHOLE, margins).stream()
                        .filter(link -> !files.contains(link) && filter.keeps(link))
                        .toList(),
                ContentFrames.of(page, Selection.WHOLE, margins).stream()
                        .filter(filter::keeps)
                        .toList(),
                next,
                forms,
                page.scripted());
    }

    /** An entry's own page is read only if it has no enclosure. */
    Finding.FileLinks feed(Text text, WebUrl url) {
        Element feed = MarkupParser.xml(text.content());
        List<FileLink> files = new ArrayList<>();
        List<WebUrl> posts = new ArrayList<>();
        for (Element entry : Feeds.entries(feed)) {
            List<FileLink> enclosed = Feeds.enclosures(entry).stream()
                    .flatMap(file -> Feeds.address(file, url).stream())
                    .map(file -> new FileLink(file, Feeds.title(entry)))
                    .toList();
            files.addAll(enclosed);
            if (enclosed.isEmpty()) Feeds.post(entry, url).filter(filter::keeps).ifPresent(posts::add);
        }
        return new Finding.FileLinks(
                taken(files.stream().distinct()),
                posts,
                List.of(),
                Feeds.next(feed, url).orElse(null),
                FormLinks.NONE,
                false);
    }

    /** An extension in the address is believed, so that an unwanted file costs no request. */
    private List<FileLink> taken(Stream<FileLink> offered) {
        List<FileLink> taken = new ArrayList<>();
        for (FileLink file : offered.toList()) {
            WebUrl url = file.url();
            if (OfferedFiles.isStream(url)) {
                filter.report(OfferedFiles.stream(url));
            } else if (FileFormats.NOT_PAGES.matches(url) && !wanted.wants(url.extension())) {
                filter.report(LeftOut.by(Rule.LINK_TYPE, url, FileTypes.refusal(url.extension())));
            } else if (filter.keepsDownload(url)) {
                taken.add(file);
            }
        }
        return taken;
    }
}
