package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Candidate;
import dev.amble.common.url.WebUrl;

/**
 * The URL pattern of the link around a picture. Pictures of one kind share it; an album's cover usually has another.
 */
public record LinkShape(String text) {

    public static LinkShape of(Candidate candidate) {
        WebUrl link = candidate.detail();
        if (link == null) return new LinkShape("none");
        return new LinkShape(link.host() + " " + link.http().pathSize() + " " + ending(link));
    }

    private static String ending(WebUrl link) {
        if (link.fileName().isEmpty()) return "/";
        if (link.http().encodedQuery() == null && link.fileName().matches("(?i)(index|default)\\.\\w+")) return "/";
        if (!link.extension().matches("[a-z]{2,5}")) return "";
        return link.http().encodedQuery() == null ? link.extension() : link.fileName();
    }
}
