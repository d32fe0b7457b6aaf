package dev.amble.reveal.picture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The size and rotation of the primary picture in a HEIC or AVIF file (ISO/IEC 23008-12, "Image properties"). */
final class HeifHeader {
    private static final int MOST_PROPERTIES = 1 << 15;
    private static final List<Integer> BY_QUARTER_TURNS = List.of(1, 8, 3, 6);

    private final ByteCursor file;
    private final List<Property> properties = new ArrayList<>();
    private final List<Property> ofPrimary = new ArrayList<>();
    private long primary = -1;

    private record Property(String name, PixelSize size, int turns) {}

    private HeifHeader(ByteCursor file) {
        this.file = file;
    }

    /** Rotation comes from the irot property (anticlockwise), and EXIF is ignored. */
    static ImageHeader header(ByteCursor file) throws IOException {
        var heif = new HeifHeader(file);
        heif.boxes("", file.length());
        PixelSize size = new PixelSize(0, 0);
        int turns = 0;
        for (Property property : heif.ofPrimary.isEmpty() ? heif.properties : heif.ofPrimary) {
            if (property.name.equals("ispe")) size = size.orLarger(property.size);
            if (property.name.equals("clap") && property.size.real() && !heif.ofPrimary.isEmpty()) size = property.size;
            if (property.name.equals("irot")) turns = property.turns;
        }
        return new ImageHeader(size, new Orientation(BY_QUARTER_TURNS.get(turns)));
    }

    /** Only the one path to the properties is entered, so the recursion is three deep. */
    private void boxes(String path, long end) throws IOException {
        while (file.position() + 8 <= end) {
            long start = file.position();
            long length = file.number(4);
            String name = file.name();
            long stop = length == 0 ? end : start + (length == 1 ? file.number(8) : length);
            switch (path + "/" + name) {
                case "/meta" -> {
                    file.skip(4);
                    boxes("/meta", stop);
                }
                case "/meta/iprp", "/meta/iprp/ipco" -> boxes(path + "/" + name, stop);
                case "/meta/pitm" -> primary = file.number(file.number(4) >> 24 == 0 ? 2 : 4);
                case "/meta/iprp/ipma" -> associations();
                default -> {
                    if (path.endsWith("ipco") && properties.size() < MOST_PROPERTIES) properties.add(property(name));
                }
            }
            // Some phones append data that is not a box. Only truncated pixel data counts as damage.
            if (stop > end && !properties.isEmpty() && !name.equals("mdat")) return;
            file.at(stop);
        }
    }

    private Property property(String name) throws IOException {
        return switch (name) {
            case "ispe" -> new Property(name, file.skip(4).size(4), 0);
            case "clap" -> new Property(name, new PixelSize(fraction(), fraction()), 0);
            default -> new Property(name, new PixelSize(0, 0), name.equals("irot") ? file.integer(1) & 3 : 0);
        };
    }

    private int fraction() throws IOException {
        return (int) (file.number(4) / Math.max(1, file.number(4)));
    }

    private void associations() throws IOException {
        int idBytes = file.integer(1) == 0 ? 2 : 4;
        int indexBytes = (file.integer(3) & 1) + 1;
        for (long items = file.number(4); items > 0; items--) {
            boolean wanted = file.number(idBytes) == primary && ofPrimary.isEmpty();
            for (int left = file.integer(1); left > 0; left--) {
                int index = file.integer(indexBytes) & (indexBytes == 1 ? 0x7F : 0x7FFF);
                if (wanted && index > 0 && index <= properties.size()) ofPrimary.add(properties.get(index - 1));
            }
        }
    }
}
