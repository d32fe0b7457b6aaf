package dev.amble.common.message;

/** A picture shrunk to a grid of mean greys, row by row, by which its copies at other sizes are known. */
public record Look(byte[] greys) {
    public static final int SIDE = 16;
}
