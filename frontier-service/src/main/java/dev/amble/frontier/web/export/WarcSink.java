package dev.amble.frontier.web.export;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcWriter;

/** Takes the records of an archive. */
interface WarcSink {
    /**
     * What an index says of a record that can be looked up by its URL.
     *
     * @param title present if it is a page to be listed, and then perhaps empty
     */
    record Indexed(
            String url,
            String mediaType,
            int status,
            String sha256,
            @Nullable String title) {}

    void write(WarcRecord record, @Nullable Indexed indexed) throws IOException;

    static WarcSink of(WarcWriter warc) {
        return (record, indexed) -> warc.write(record);
    }
}
