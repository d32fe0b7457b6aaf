package dev.amble.reveal.picture;

/** Width and height in pixels. */
record Size(int width, int height) {
    long pixels() {
        return (long) width * height;
    }

    Size orLarger(Size other) {
        return other.real() && other.pixels() > pixels() ? other : this;
    }

    boolean real() {
        return width > 0 && height > 0;
    }
}
