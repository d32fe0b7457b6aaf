package dev.amble.e2e.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Installation;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A user's query reads the history views, and can do nothing else. */
class SqlRoleTest {
    private final Installation amble = Installation.shared();

    @Test
    void answersWithColumnsAndRows() {
        Answer answer = ask("select 1 as n, '한글?' as text, null as nothing, '{\"a\": 1}'::jsonb ? 'a' as has; -- done");

        assertThat(answer.text()).isEqualTo("""
                {"columns":["n","text","nothing","has"],"rows":[[1,"한글?",null,true]],"truncated":false}""");
    }

    @Test
    void readsEveryViewAndNoTable() throws SQLException {
        List<String> tables = names("select quote_ident(tablename) from pg_tables where schemaname = 'public'");
        List<String> views = names("select viewname from pg_views where schemaname = 'history'");

        assertThat(views).contains("runs", "units").allSatisfy(view -> {
            Answer answer = ask("select * from history." + view + " limit 5");
            assertThat(answer.status()).as(answer::text).isEqualTo(200);
        });
        try (Connection own = DriverManager.getConnection(amble.endpoints().readOnlyJdbcUrl())) {
            assertThat(tables)
                    .contains("run_access")
                    .allSatisfy(table -> assertThatThrownBy(
                                    () -> own.createStatement().execute("table public." + table))
                            .hasMessageContaining("permission denied"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            select * from public.run_access                  | permission denied for table run_access
            selec 1                                          | syntax error at or near "selec"
            select nope from runs                            | column "nope" does not exist
            delete from history.last_collected               | read-only
            create temporary table scratch (n int)           | read-only
            set statement_timeout = 0; select 1              | one SELECT
            select set_config('role', 'amble', true)         | permission denied
            select repeat('x', 40000000)                     | select less
            " "                                              | empty
            """)
    void refusesWithTheCause(String query, String cause) {
        Answer answer = ask(query);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.json().path("detail").asString()).contains(cause);
    }

    @Test
    void cannotLiftItsTimeLimit() {
        Answer answer =
                ask("select set_config('statement_timeout', '0', false), pg_sleep(n) from (values (0), (60)) v (n)");

        assertThat(answer.json().path("detail").asString()).contains("statement timeout");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "select generate_series(1, 1e9::int) | 100000",
                "select repeat('x', 1e5::int) from generate_series(1, 200) | 160"
            })
    void saysWhenItLeavesRowsOut(String query, int rows) {
        JsonNode answer = ask(query).json();

        assertThat(answer.path("truncated").asBoolean()).isTrue();
        assertThat(answer.path("rows").size()).isEqualTo(rows);
    }

    private Answer ask(String query) {
        return amble.api().post("/api/sql", Map.of("query", query));
    }

    private List<String> names(String query) {
        return amble.sql().sql(query).query(String.class).list();
    }
}
