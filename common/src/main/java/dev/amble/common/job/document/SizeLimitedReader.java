package dev.amble.common.job.document;

import dev.amble.common.job.InvalidJobException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Limits the size of a job's text while it is parsed. Seeds do not count towards the limit. */
final class SizeLimitedReader extends FilterReader {
    static final int MOST_CHARACTERS = 1 << 20;
    static final int MOST_VALUES = 100_000;

    /** Parsers read ahead, so they may consume the first seeds before they report them. */
    private static final int READ_AHEAD = 8192;

    private long characters;
    private long beforeSeeds;
    private int values;

    SizeLimitedReader(Reader text) {
        super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        characters += read;
        if (characters > MOST_CHARACTERS + READ_AHEAD) throw tooLarge();
        return read;
    }

    void value() {
        if (++values > MOST_VALUES) throw tooLarge();
    }

    void seedsBegin() {
        beforeSeeds = characters;
    }

    void seed() {
        characters = beforeSeeds;
    }

    static InvalidJobException tooLarge() {
        return new InvalidJobException("the job is too large: without its seeds it may have 1 MB and 100,000 values;"
                + " shorten it, and export only this site's cookies");
    }
}
