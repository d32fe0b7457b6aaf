package dev.amble.frontier.web.sql;

import dev.amble.common.Internal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * The login that users' queries run as.
 *
 * @param user by default the database's name and {@code _reader}, since a server's databases share their roles
 * @param password by default derived from the token
 * @param timeout for one query
 */
@ConfigurationProperties("amble.sql")
@Internal
public record SqlLoginSettings(
        @DefaultValue("") String user,
        @DefaultValue("") String password,

        @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS)
        Duration timeout) {
    public SqlLoginSettings {
        if (timeout.toMillis() < 1) {
            throw new IllegalArgumentException("AMBLE_SQL_TIMEOUT must be a positive time, such as 30s");
        }
    }

    @Override
    public String toString() {
        return "SqlLoginSettings[secret]";
    }
}
