package dev.amble.cli.command;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Terminal;
import dev.amble.cli.view.Words;
import dev.amble.common.text.Formulas;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "sql",
        header = "Query the history views, read-only. Prints a table, or CSV when piped.",
        description =
                "%nThe views of the schema history are runs, units, requests, items, skipped, invalid, alerts, records, hosts and"
                        + " last_collected.%n",
        footerHeading = ClientCommand.EXAMPLES,
        footer = {
            "  amble sql \"select run, status, saved from history.runs\"",
            "  amble sql \"select url, reason from history.skipped\" > skipped.csv"
        })
public final class SqlCommand extends ClientCommand {
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[-+][\\d.]+");

    @Parameters(paramLabel = "QUERY", description = "One SELECT; - reads it from standard input.")
    String query = "";

    @Override
    public Integer call() {
        String text = query.equals("-") ? UserFiles.read(query, terminal()) : query;
        Api.Answer result = connect().sql(text);
        answer(result, Terminal.showsOutput() ? () -> printTable(result) : () -> printCsv(result));
        if (!result.truncated()) return 0;
        throw Failure.of("the answer was cut after " + Words.count(result.rows().size(), "row")
                + "; select less, or use the JDBC URL that `amble status` shows");
    }

    private void printTable(Api.Answer result) {
        var table = new Table(result.columns().toArray(String[]::new));
        result.rows()
                .forEach(row ->
                        table.row(row.stream().map(cell -> cell.asString("")).toArray()));
        table.printTo(terminal());
        terminal().say("(" + Words.count(result.rows().size(), "row") + ")");
    }

    private void printCsv(Api.Answer result) {
        terminal().printLines(CSVFormat.RFC4180.format(result.columns().toArray()));
        result.rows()
                .forEach(row -> terminal()
                        .printLines(CSVFormat.RFC4180.format(
                                row.stream().map(SqlCommand::cell).toArray())));
    }

    static String cell(JsonNode value) {
        if (value.isNumber()) return value.decimalValue().toPlainString();
        String text = value.asString("");
        return SIGNED_NUMBER.matcher(text).matches() ? text : Formulas.inert(text);
    }
}
