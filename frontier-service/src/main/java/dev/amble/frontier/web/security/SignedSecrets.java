package dev.amble.frontier.web.security;

import dev.amble.frontier.db.Db;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Secrets that expire, which any frontier can check by their signature. Only the revoked ones are stored. */
@Component
final class SignedSecrets {
    private static final Pattern SIGNED = Pattern.compile("(\\d{1,12})\\.([0-9a-f-]{36})\\.[0-9a-f]+");

    private final ApiToken token;
    private final Db db;
    private final Clock clock;

    SignedSecrets(ApiToken token, Db db, Clock clock) {
        this.token = token;
        this.db = db;
        this.clock = clock;
    }

    record Secret(String text, String nonce, Instant expiresAt) {}

    Secret issue(String purpose, Duration life) {
        return signed(
                purpose,
                clock.instant().plus(life).getEpochSecond(),
                UUID.randomUUID().toString());
    }

    Optional<Secret> valid(String purpose, String given) {
        Matcher parts = SIGNED.matcher(given);
        if (!parts.matches()) return Optional.empty();
        return Optional.of(signed(purpose, Long.parseLong(parts.group(1)), parts.group(2)))
                .filter(secret -> ApiToken.same(given, secret.text()))
                .filter(secret -> secret.expiresAt().isAfter(clock.instant()))
                .filter(secret -> db.sql(
                                "select not exists (select from revoked_secret where nonce = ?)", secret.nonce())
                        .query(Boolean.class)
                        .single());
    }

    /** Returns false if it was revoked already. */
    boolean revoke(Secret secret) {
        db.sql("delete from revoked_secret where expires_at < now() - interval '1 day'")
                .update();
        return db.sql(
                                "insert into revoked_secret values (?, ?) on conflict do nothing",
                                secret.nonce(),
                                secret.expiresAt())
                        .update()
                > 0;
    }

    private Secret signed(String purpose, long expiry, String nonce) {
        String claim = expiry + "." + nonce;
        return new Secret(claim + "." + token.derive(purpose + " " + claim), nonce, Instant.ofEpochSecond(expiry));
    }
}
