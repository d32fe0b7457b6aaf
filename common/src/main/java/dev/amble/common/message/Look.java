package dev.amble.common.message;

/** A picture's fingerprint: a grid of mean grey values, row by row, used to recognise copies at other sizes. */
public record Look(byte[] greys) {
    public static final int SIDE = 16;
}
