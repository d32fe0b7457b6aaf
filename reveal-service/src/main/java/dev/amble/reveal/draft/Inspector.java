package dev.amble.reveal.draft;

import dev.amble.common.Internal;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.job.Inquiry;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Sample;
import dev.amble.common.text.Text;
import dev.amble.reveal.action.ActingLinks;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Takes one more sample for a draft or a repair. It reasons from the start each time, and so keeps no state. */
@Internal
public final class Inspector {
    private Inspector() {}

    public static Finding.Inspected read(
            Reading.Inspect reading,
            Document arrived,
            Function<Document, Text> texts,
            ActingLinks acting,
            Instant now) {
        boolean known = reading.samples().stream()
                .anyMatch(sample -> sample.source() == Sample.Source.FETCHED
                        && sample.request().key().equals(reading.request().key()));
        Reading.Inspect all = known
                ? reading
                : reading.with(List.of(new Sample(Sample.Source.FETCHED, reading.request(), arrived, null)), 0);
        DraftReport draft = null;
        MendReport mend = null;
        try {
            var samples = new Samples(all, texts, acting, now);
            if (all.last() && all.inquiry() instanceof Inquiry.Draft question) {
                draft = new Drafter(samples, question).report();
            }
            if (all.last() && all.inquiry() instanceof Inquiry.Mend question) {
                mend = new Mender(samples, question).report();
            }
        } catch (Samples.MissingException missing) {
            return new Finding.Inspected(
                    all.samples(), all.requestsLeft(), missing.requests, missing.requests.isEmpty(), null, null);
        }
        return new Finding.Inspected(all.samples(), all.requestsLeft(), List.of(), false, draft, mend);
    }
}
