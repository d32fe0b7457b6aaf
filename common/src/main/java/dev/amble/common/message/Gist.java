package dev.amble.common.message;

import java.util.List;

/**
 * A fingerprint of a page's content, used to detect pages that add nothing new. It ignores headers, sidebars, dates and
 * times.
 *
 * @param phrases a hash of each distinct run of text, without its numbers, and of each picture's URL
 * @param figures the page's numbers, summed into sixteen cells of four bits, so that a changed number alters at
 *     most two
 */
public record Gist(List<Long> phrases, long figures) {
    private static final int CELLS = 16;
    private static final int CELLS_OF_TWO_NUMBERS = 4;

    /** Adds one number, given as a well-mixed hash, to {@code figures}. Order makes no difference. */
    public static long withFigure(long figures, long hash) {
        int shift = 4 * (int) (hash & (CELLS - 1));
        long sum = ((figures >>> shift) + 1 + Long.remainderUnsigned(hash >>> 4, 15)) & 0xF;
        return (figures & ~(0xFL << shift)) | (sum << shift);
    }

    /** Whether at most a number or two differ, as with a page number or a counter but not a table of data. */
    public boolean hasNearly(long otherFigures) {
        int changed = 0;
        for (long difference = figures ^ otherFigures; difference != 0; difference >>>= 4) {
            if ((difference & 0xF) != 0) changed++;
        }
        return changed <= CELLS_OF_TWO_NUMBERS;
    }
}
