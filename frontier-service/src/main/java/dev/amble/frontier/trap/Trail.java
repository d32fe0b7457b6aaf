package dev.amble.frontier.trap;

/**
 * The trap detector's data for a generated link: its series, and fingerprints of the page that has the link.
 *
 * @param stride the pattern by which the link was generated
 * @param rut the id of its series, such as one calendar's earlier months
 * @param strides the number of generated links in a row that led here, this one included
 * @param barren the number of pages in a row before it that had no new content
 * @param likeness a hash of the linking page's text and ordinary links
 * @param figures a hash of the linking page's numbers
 * @param mould a hash of the linking page's whole content, with its links made relative. 0 if it has no fingerprint
 */
public record Trail(Stride stride, int rut, int strides, int barren, long likeness, long figures, long mould) {
    /** Whether the linked page is to be compared with the pages before it. */
    public boolean judged() {
        return strides > stride.unjudged();
    }

    /** Whether the linking page had no new content. Such links are skipped once their series is known to be a trap. */
    public boolean stale() {
        // One repeat is allowed, since an index page may equal its parent folder's.
        return barren >= (stride == Stride.GROWTH ? 2 : 1);
    }
}
