package dev.amble.common.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.exc.ValueInstantiationException;

class JsonTest {
    private record Size(int width, String unit) {
        Size {
            if (width < 0) throw new IllegalArgumentException("a width cannot be " + width);
        }
    }

    @Test
    void aRecordTakesDefaultsForWhatIsMissing() {
        assertThat(Json.read("{\"other\":1}", Size.class)).isEqualTo(new Size(0, null));
    }

    @Test
    void aRecordsOwnRefusalIsTheCause() {
        assertThatThrownBy(() -> Json.read("{\"width\":-1}", Size.class))
                .isInstanceOf(ValueInstantiationException.class)
                .hasRootCauseMessage("a width cannot be -1");
    }
}
