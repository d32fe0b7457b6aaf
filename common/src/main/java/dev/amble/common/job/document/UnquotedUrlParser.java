package dev.amble.common.job.document;

import java.io.IOException;
import java.io.Reader;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Allows {@code [https://example.com/list?page=1]} without quotes, as YAML 1.2 does. SnakeYAML ends a bracketed value
 * at any question mark, so those inside a word are replaced by a noncharacter while it parses.
 */
final class UnquotedUrlParser implements Parser {
    private static final char HIDDEN = '\uFDD0';

    private final Parser events;

    UnquotedUrlParser(Reader yaml, LoaderOptions options) {
        events = new ParserImpl(new StreamReader(new Hiding(yaml)), options);
    }

    @Override
    public boolean checkEvent(Event.ID choice) {
        return events.checkEvent(choice);
    }

    @Override
    public Event peekEvent() {
        return shown(events.peekEvent());
    }

    @Override
    public Event getEvent() {
        return shown(events.getEvent());
    }

    private static Event shown(Event event) {
        if (!(event instanceof ScalarEvent scalar) || scalar.getValue().indexOf(HIDDEN) < 0) return event;
        return new ScalarEvent(
                scalar.getAnchor(),
                scalar.getTag(),
                scalar.getImplicit(),
                scalar.getValue().replace(HIDDEN, '?'),
                scalar.getStartMark(),
                scalar.getEndMark(),
                scalar.getScalarStyle());
    }

    private static final class Hiding extends Reader {
        private final Reader text;
        private char previous = ' ';

        Hiding(Reader text) {
            this.text = text;
        }

        @Override
        public int read(char[] into, int from, int most) throws IOException {
            int count = text.read(into, from, most);
            for (int at = from; at < from + count; at++) {
                if (into[at] == '?' && !Character.isWhitespace(previous)) into[at] = HIDDEN;
                previous = into[at];
            }
            return count;
        }

        @Override
        public void close() throws IOException {
            text.close();
        }
    }
}
