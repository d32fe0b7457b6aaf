package dev.amble.frontier.web.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The API's secret token. Every frontier derives the same other secrets from it, so none is stored. */
@ConfigurationProperties("amble")
@Internal
public record ApiToken(@DefaultValue("") String token) {
    public ApiToken {
        token = token.strip(); // a Secret made from a file ends in a line break
        if (token.isEmpty()) {
            throw new IllegalArgumentException("AMBLE_TOKEN is not set, and the API is never open: set it to a long"
                    + " random text, such as the output of `openssl rand -hex 32`, and give clients the same");
        }
    }

    /** A secret for one purpose, from which neither the token nor another purpose's secret can be had. */
    public String derive(String purpose) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(token.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(purpose.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has HMAC-SHA-256", e);
        }
    }

    boolean matches(String given) {
        return same(given.strip(), token);
    }

    /** Takes a time that depends on the length of {@code given} alone. */
    static boolean same(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "ApiToken[secret]";
    }
}
