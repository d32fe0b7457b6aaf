package dev.amble.frontier.web.dashboard;

import dev.amble.common.job.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to take a run's or job's items away: the one that suits their kind, and the others. */
record Downloads(Choice usual, List<Choice> others) {

    record Choice(String text, String href) {}

    /** @param owner {@code runs/ID} or {@code jobs/NAME} */
    static Downloads of(String owner, Recipe.@Nullable Kind kind) {
        String export = "api/" + owner + "/export?format=";
        List<Choice> others = new ArrayList<>();
        if (kind == Recipe.Kind.RECORDS) {
            others.add(new Choice("CSV", export + "csv"));
            others.add(new Choice("Zip, with attached files", export + "zip"));
        }
        if (kind == Recipe.Kind.PAGES) {
            others.add(new Choice("Offline copy", export + "site"));
            others.add(new Choice("Markdown", export + "markdown"));
        }
        if (kind != Recipe.Kind.RECORDS) others.add(new Choice("List as a spreadsheet", export + "xlsx"));
        others.add(new Choice("JSONL", export + "jsonl"));
        others.add(new Choice("WARC", export + "warc"));
        others.add(new Choice("WACZ", export + "wacz"));
        return new Downloads(
                kind == Recipe.Kind.RECORDS
                        ? new Choice("Download spreadsheet", export + "xlsx")
                        : new Choice("Download zip", export + "zip"),
                others);
    }
}
