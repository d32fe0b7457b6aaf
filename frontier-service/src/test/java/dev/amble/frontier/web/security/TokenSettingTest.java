package dev.amble.frontier.web.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenSettingTest {
    @ParameterizedTest
    @ValueSource(strings = {"", " \n"})
    void aMissingTokenSaysWhatToDo(String token) {
        assertThatThrownBy(() -> new ApiToken(token)).hasMessageContainingAll("AMBLE_TOKEN", "openssl rand");
    }

    @Test
    void aTokenReadFromAFileLosesItsLineBreak() {
        assertThat(new ApiToken("sesame\n").matches("sesame")).isTrue();
        assertThat(new ApiToken("sesame\n").matches("sesam")).isFalse();
    }
}
