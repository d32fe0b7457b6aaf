package dev.amble.frontier.sql;

import dev.amble.frontier.web.sql.SqlLoginSettings;
import java.time.Duration;

/** @deprecated moved to {@link SqlLoginSettings} */
@Deprecated
public record SqlSettings(String user, String password, Duration timeout) {
    public SqlSettings {
        timeout = new SqlLoginSettings(user, password, timeout).timeout();
    }

    @Override
    public String toString() {
        return "SqlSettings[secret]";
    }
}
