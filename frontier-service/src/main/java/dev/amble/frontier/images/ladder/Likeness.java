package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Compares pictures by their {@link Look} fingerprints. A blank or undecodable picture neither matches nor differs. */
public final class Likeness {
    private static final int SAMPLES = 12;
    private static final double LEAST_CONTRAST = 2;

    private Likeness() {}

    /** Strict, since a false match loses a picture. Shots from a burst have equal sizes, and so are never merged. */
    public static boolean oneAtTwoSizes(Finding.Picture a, Finding.Picture b) {
        double scale = (double) Math.max(a.width(), b.width()) / Math.min(a.width(), b.width());
        Look lookA = a.look();
        Look lookB = b.look();
        if (scale < 1.15 || Math.abs(aspect(a) / aspect(b) - 1) > 0.02 || lookA == null || lookB == null) return false;
        int[] gaps = IntStream.range(0, Look.SIDE * Look.SIDE)
                .map(i -> Math.abs(grey(lookA, i) - grey(lookB, i)))
                .toArray();
        return IntStream.of(gaps).average().orElseThrow() <= 4
                && IntStream.of(gaps).max().orElseThrow() <= 24
                && correlation(a, b).orElse(0) >= 0.99;
    }

    /** Allows for a thumbnail that is cropped about its centre. */
    static boolean resembles(Finding.Picture thumbnail, Finding.Picture file) {
        return correlation(thumbnail, file).orElse(0) >= 0.8;
    }

    /** Whether neither is the other, whole or cropped about its centre. */
    static boolean unrelated(Finding.Picture a, Finding.Picture b) {
        return Math.max(correlation(a, b).orElse(1), correlation(b, a).orElse(1)) < 0.4;
    }

    /** Only pictures of one aspect ratio can be said to differ, since a crop may come from any part. */
    static boolean differs(Finding.Picture thumbnail, Finding.Picture file) {
        return Math.abs(aspect(thumbnail) / aspect(file) - 1) < 0.05
                && correlation(thumbnail, file).orElse(1) < 0.4;
    }

    private static OptionalDouble correlation(Finding.Picture a, Finding.Picture b) {
        Look lookA = a.look();
        Look lookB = b.look();
        if (lookA == null || lookB == null) return OptionalDouble.empty();
        double[] x = centred(sample(lookA, aspect(a), aspect(a)));
        double[] y = centred(sample(lookB, aspect(b), aspect(a)));
        double least = LEAST_CONTRAST * LEAST_CONTRAST * x.length;
        return dot(x, x) < least || dot(y, y) < least
                ? OptionalDouble.empty()
                : OptionalDouble.of(dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)));
    }

    /** Grey values across the largest centred area whose aspect ratio is {@code window}. */
    private static double[] sample(Look look, double aspect, double window) {
        double across = Math.min(1, window / aspect);
        double down = Math.min(1, aspect / window);
        return IntStream.range(0, SAMPLES * SAMPLES)
                .mapToDouble(i -> between(look, place(i % SAMPLES, across), place(i / SAMPLES, down)))
                .toArray();
    }

    private static double place(int sample, double share) {
        double place = (0.5 + ((sample + 0.5) / SAMPLES - 0.5) * share) * Look.SIDE - 0.5;
        return Math.max(0, Math.min(Look.SIDE - 1.001, place));
    }

    private static double between(Look look, double x, double y) {
        int corner = ((int) y) * Look.SIDE + (int) x;
        double right = x % 1;
        double top = grey(look, corner) * (1 - right) + grey(look, corner + 1) * right;
        double bottom = grey(look, corner + Look.SIDE) * (1 - right) + grey(look, corner + Look.SIDE + 1) * right;
        return top + (bottom - top) * (y % 1);
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double dot(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
    }

    private static int grey(Look look, int index) {
        return Byte.toUnsignedInt(look.greys()[index]);
    }

    private static double aspect(Finding.Picture picture) {
        return (double) picture.width() / picture.height();
    }
}
