package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.regex.Pattern;

/** The names under which {@link Lessons} scores URL patterns. They are stored, so they must not change. */
final class PatternNames {
    private static final Pattern VARYING_FOLDER = Pattern.compile(".{1,2}|.*\\d.*");

    private PatternNames() {}

    static String albums(Candidate candidate) {
        return "albums " + LinkShape.of(candidate).text();
    }

    static String patternOf(Climb climb, Lead lead) {
        if (lead.source().guessed()) return rule(climb, lead);
        if (lead.link()) return links(lead);
        return lead.url().equals(climb.candidate().shown()) ? shown(climb) : "named";
    }

    static String rule(Climb climb, Lead lead) {
        return rule(climb, lead.source());
    }

    static String rule(Climb climb, Source guess) {
        return "rule " + guess.rule() + " " + climb.candidate().shown().host();
    }

    static String shown(Climb climb) {
        return "shown " + firstFolder(climb.candidate().shown());
    }

    static String doubt(Climb climb) {
        WebUrl shown = climb.candidate().shown();
        String folder = shown.path().substring(0, shown.path().lastIndexOf('/')).replaceAll("\\d+", "#");
        return "doubt " + climb.candidate().decision().rule() + " " + shown.host() + folder + " " + shown.extension();
    }

    static String behind(Climb climb) {
        return "behind " + LinkShape.of(climb.candidate()).text();
    }

    static String attribute(Lead lead) {
        return "attribute " + lead.source().rule() + " " + lead.url().host();
    }

    static String links(Lead lead) {
        return "links " + lead.rung() + " " + lead.url().host();
    }

    static String folder(Lead lead) {
        String script =
                lead.url().http().encodedQuery() == null || lead.url().http().pathSize() > 1
                        ? ""
                        : lead.url().extension();
        return "folder " + lead.rung() + " " + firstFolder(lead.url()) + script;
    }

    /** Folders that are dates or hash prefixes count as one folder. */
    private static String firstFolder(WebUrl url) {
        String folder =
                url.http().pathSize() > 1 ? url.http().encodedPathSegments().get(0) : "";
        return url.host() + "/" + (VARYING_FOLDER.matcher(folder).matches() ? "*" : folder);
    }
}
