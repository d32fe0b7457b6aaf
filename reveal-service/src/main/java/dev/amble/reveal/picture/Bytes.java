package dev.amble.reveal.picture;

import java.io.IOException;
import java.io.InputStream;

/** A file that can be read more than once. */
@FunctionalInterface
public interface Bytes {
    InputStream open() throws IOException;
}
