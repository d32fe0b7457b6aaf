package dev.amble.reveal.picture;

/** How stored pixels are turned for display: the EXIF tag's values 1 to 8 (CIPA DC-008, "Orientation"). */
record Orientation(int tag) {
    static final Orientation UPRIGHT = new Orientation(1);

    PixelSize shown(PixelSize stored) {
        return sideways() ? new PixelSize(/* width= */ stored.height(), /* height= */ stored.width()) : stored;
    }

    /** The stored cell of a square grid that is shown at column {@code x} of row {@code y}. */
    int storedCell(int x, int y, int side) {
        int column = sideways() ? y : x;
        int row = sideways() ? x : y;
        boolean fromRight = tag == 2 || tag == 3 || tag == 7 || tag == 8;
        boolean fromBottom = tag == 3 || tag == 4 || tag == 6 || tag == 7;
        return (fromBottom ? side - 1 - row : row) * side + (fromRight ? side - 1 - column : column);
    }

    private boolean sideways() {
        return tag >= 5 && tag <= 8;
    }
}
