package dev.amble.frontier.security;

import dev.amble.frontier.web.security.ApiToken;

/** @deprecated moved to {@link ApiToken} */
@Deprecated
public record Token(String token) {
    public Token {
        token = new ApiToken(token).token();
    }

    public String derive(String purpose) {
        return new ApiToken(token).derive(purpose);
    }

    @Override
    public String toString() {
        return "Token[secret]";
    }
}
