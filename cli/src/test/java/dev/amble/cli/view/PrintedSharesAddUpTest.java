package dev.amble.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.Timing;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PrintedSharesAddUpTest {
    @Property(seed = "1")
    void whateverTheRounding(@ForAll @Size(4) List<@IntRange(max = 5000) Integer> millis) {
        double seconds = millis.stream().mapToInt(Integer::intValue).sum() / 1000.0;
        double[] shares = millis.stream().mapToDouble(share -> share / 1000.0).toArray();

        long[] tenths = ReportView.tenths(new Timing(seconds, shares[0], shares[1], shares[2], shares[3], 0, 0, 0));

        assertThat(Arrays.stream(tenths).sum()).isEqualTo(Math.round(10 * seconds));
        for (int phase = 0; phase < 4; phase++) {
            assertThat(tenths[phase] / 10.0).isNotNegative().isBetween(shares[phase] - 0.101, shares[phase] + 0.101);
        }
    }
}
