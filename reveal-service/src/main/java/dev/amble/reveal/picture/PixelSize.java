package dev.amble.reveal.picture;

/** Width and height in pixels. */
record PixelSize(int width, int height) {
    long pixels() {
        return (long) width * height;
    }

    PixelSize orLarger(PixelSize other) {
        return other.real() && other.pixels() > pixels() ? other : this;
    }

    boolean real() {
        return width > 0 && height > 0;
    }
}
