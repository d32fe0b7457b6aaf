package dev.amble.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DigestsTest {
    @Test
    void aBodysHashIsTheJdksAtAnyLengthAndInAnyPieces() throws NoSuchAlgorithmException {
        var random = new Random(256);
        for (int round = 0; round < 300; round++) {
            byte[] bytes = new byte[1 + random.nextInt(1 << random.nextInt(19))];
            random.nextBytes(bytes);
            int length = random.nextInt(bytes.length + 1);
            byte[] expected = MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(bytes, length));

            MessageDigest inPieces = Digests.forBodies();
            int cut = random.nextInt(length + 1);
            inPieces.update(bytes, 0, cut);
            inPieces.update(bytes, cut, length - cut);

            assertThat(Digests.ofBody(bytes, length)).isEqualTo(expected);
            assertThat(inPieces.digest()).isEqualTo(expected);
        }
    }
}
