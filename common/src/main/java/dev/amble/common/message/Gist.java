package dev.amble.common.message;

import java.util.List;

/**
 * What a page says, less its margins, dates and times, by which a page that brings nothing new is known.
 *
 * @param phrases a hash of each distinct stretch of text, without its numbers, and of each picture's address
 * @param figures its numbers, summed into sixteen cells of four bits, so that a changed number alters at most two
 */
public record Gist(List<Long> phrases, long figures) {
    private static final int CELLS = 16;
    private static final int CELLS_OF_TWO_NUMBERS = 4;

    /** The figures with one more number, given as a well-mixed hash. Order makes no difference. */
    public static long withFigure(long figures, long hash) {
        int shift = 4 * (int) (hash & (CELLS - 1));
        long sum = ((figures >>> shift) + 1 + Long.remainderUnsigned(hash >>> 4, 15)) & 0xF;
        return (figures & ~(0xFL << shift)) | (sum << shift);
    }

    /** Whether only a number or two differ, as a page's own number or a counter would, and a table of data would not. */
    public boolean hasNearly(long otherFigures) {
        int changed = 0;
        for (long difference = figures ^ otherFigures; difference != 0; difference >>>= 4) {
            if ((difference & 0xF) != 0) changed++;
        }
        return changed <= CELLS_OF_TWO_NUMBERS;
    }
}
