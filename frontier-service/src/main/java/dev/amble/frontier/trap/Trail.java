package dev.amble.frontier.trap;

/**
 * What a link that is a {@link Stride} knows of the way to it.
 *
 * @param rut names the row of pages that it belongs to, such as one calendar's earlier months
 * @param strides how many in a row led here, this one included
 * @param barren how many pages in a row before it brought nothing new
 * @param likeness of the page that offers it: its text and its ordinary links
 * @param figures of that page
 * @param mould of that page: all that it says, and its links as seen from its own folder. 0 where it has no gist
 */
public record Trail(Stride stride, int rut, int strides, int barren, long likeness, long figures, long mould) {
    /** Whether the page at its end is to be held against those before it. */
    public boolean judged() {
        return strides > stride.unjudged();
    }

    /** Whether only a barren page offers it, so that it is dropped should its rut prove a trap. */
    public boolean stale() {
        // An index may well look like the folder above it once.
        return barren >= (stride == Stride.GROWTH ? 2 : 1);
    }
}
