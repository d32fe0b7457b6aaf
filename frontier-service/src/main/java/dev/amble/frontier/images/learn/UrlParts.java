package dev.amble.frontier.images.learn;

import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A URL split into the parts that a rewrite can refer to: folders, file stem, extension and parameters. */
record UrlParts(String origin, List<Part> parts) {

    /** @param separator what stands before the value in the URL */
    record Part(String place, String separator, String value) {}

    static UrlParts of(WebUrl url) {
        List<Part> parts = new ArrayList<>();
        List<String> segments = url.http().encodedPathSegments();
        for (int i = 0; i < segments.size() - 1; i++) {
            parts.add(new Part("folder " + i, "/", segments.get(i)));
        }
        addFile(parts, "file", "/", segments.get(segments.size() - 1));
        String query = url.http().encodedQuery();
        String joint = "?";
        for (String parameter : query == null ? new String[0] : query.split("&")) {
            String name = parameter.substring(0, parameter.indexOf('=') + 1);
            addFile(parts, "?" + name, joint + name, parameter.substring(name.length()));
            joint = "&";
        }
        String whole = url.toString();
        return new UrlParts(whole.substring(0, whole.indexOf('/', whole.indexOf("//") + 2)), parts);
    }

    Optional<String> at(String place) {
        return parts.stream()
                .filter(part -> part.place().equals(place))
                .map(Part::value)
                .findFirst();
    }

    private static void addFile(List<Part> parts, String place, String separator, String name) {
        int dot = name.lastIndexOf('.');
        boolean extension = dot > 0 && name.substring(dot + 1).matches("[A-Za-z][A-Za-z0-9]{1,4}");
        parts.add(new Part(place, separator, extension ? name.substring(0, dot) : name));
        if (extension) parts.add(new Part(place + " extension", ".", name.substring(dot + 1)));
    }
}
