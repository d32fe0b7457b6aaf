package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Candidate;
import dev.amble.common.url.WebUrl;

/** What the links behind pictures of one kind have in common, and an album's cover seldom shares with them. */
public record LinkShape(String text) {

    public static LinkShape of(Candidate candidate) {
        WebUrl link = candidate.detail();
        if (link == null) return new LinkShape("none");
        return new LinkShape(link.host() + " " + link.http().pathSize() + " " + ending(link));
    }

    private static String ending(WebUrl link) {
        if (link.fileName().isEmpty()) return "/";
        if (!link.extension().matches("[a-z]{2,5}")) return "";
        return link.http().encodedQuery() == null ? link.extension() : link.fileName();
    }
}
