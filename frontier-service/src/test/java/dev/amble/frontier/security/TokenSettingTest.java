package dev.amble.frontier.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenSettingTest {
    @ParameterizedTest
    @ValueSource(strings = {"", " \n"})
    void aMissingTokenSaysWhatToDo(String token) {
        assertThatThrownBy(() -> new Token(token)).hasMessageContainingAll("AMBLE_TOKEN", "openssl rand");
    }

    @Test
    void aTokenReadFromAFileLosesItsLineBreak() {
        assertThat(new Token("sesame\n").matches("sesame")).isTrue();
        assertThat(new Token("sesame\n").matches("sesam")).isFalse();
    }
}
