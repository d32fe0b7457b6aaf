package dev.amble.fetcher.wire.socket;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.fetcher.dispatch.Dispatcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class GatedOutputTest {
    private final ByteArrayOutputStream wire = new ByteArrayOutputStream();
    private final GatedOutput output = new GatedOutput(wire);

    private final AdmissionGate marking = new AdmissionGate(null, null) {
        @Override
        void admit(Dispatcher.Write write) throws IOException {
            wire.write('[');
            write.run();
            wire.write(']');
        }
    };

    @Test
    void anotherThreadsBytesLeaveWithTheRequestsFirstWrite() throws Exception {
        output.holdFor(marking);
        writeOnAnotherThread("ack ");
        assertThat(wire.size()).isZero();
        output.write("head".getBytes(US_ASCII));
        output.write("body".getBytes(US_ASCII));
        assertThat(wire.toString(US_ASCII)).isEqualTo("[ack head]body");
    }

    @Test
    void aRequestThatAnotherThreadFlushedStillPassesTheGate() throws Exception {
        output.holdFor(marking);
        writeOnAnotherThread("head ack");
        output.release();
        assertThat(wire.toString(US_ASCII)).isEqualTo("[head ack]");
    }

    private void writeOnAnotherThread(String text) throws Exception {
        var write = new FutureTask<>(() -> {
            output.write(text.getBytes(US_ASCII));
            return text;
        });
        new Thread(write).start();
        write.get();
    }
}
