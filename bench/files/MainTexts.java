import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.markdown.PageTexts;
import dev.amble.frontier.offline.SavedPage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a line of tab-separated files for each site, and prints each page's Markdown as a JSON string. */
class MainTexts {
    private static final WebUrl SITE = WebUrl.of("https://site.example/");

    public static void main(String[] arguments) throws IOException {
        var out = new PrintStream(System.out, true, UTF_8);
        for (String site : new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().toList()) {
            String[] files = site.split("\t");
            var texts = new PageTexts();
            for (String file : files) {
                if (files.length > 1 && texts.wants(SITE)) texts.learn(SITE, parse(file).document());
            }
            for (String file : files) {
                SavedPage page = parse(file);
                out.println(Json.write(texts.markdown(SITE, page.document(), page::onTheWeb)));
            }
        }
    }

    private static SavedPage parse(String file) throws IOException {
        return SavedPage.parse(Files.newInputStream(Path.of(file)), SITE, "text/html; charset=utf-8");
    }
}
