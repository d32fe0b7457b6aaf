package dev.amble.frontier.plan;

import dev.amble.common.message.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a document's X-Robots-Tag headers and robots meta tags ask of Amble. No standard defines them.
 *
 * @param noindex matters only on an image file, where it is the usual way to say noimageindex
 */
public record RobotsTags(boolean nofollow, boolean noimageindex, boolean noindex) {
    public static final RobotsTags NONE = new RobotsTags(false, false, false);

    private static final String REMEDY = " (on your own site: --ignore-robots-tags)";
    public static final Reason NO_LINKS =
            new Reason(Reason.Cause.ROBOTS, "a robots tag says nofollow, so links were not followed" + REMEDY);
    public static final Reason NO_PICTURES =
            new Reason(Reason.Cause.ROBOTS, "a robots tag says noimageindex, so pictures were not taken" + REMEDY);

    private static final Pattern ADDRESSED = Pattern.compile("\\s*+([a-z*][\\w.-]*+)\\s*+:");
    private static final Pattern WITH_VALUE = Pattern.compile("unavailable_after|max-[\\w-]+");
    private static final Set<String> US = Set.of("amble", "robots", "*");

    /** @param lines one header or tag to a line. A bot's name and a colon address the rest of the line to that bot. */
    public static RobotsTags of(@Nullable String lines) {
        if (lines == null) return NONE;
        Set<String> said = new HashSet<>();
        for (String line : lines.toLowerCase(Locale.ROOT).lines().toList()) {
            boolean toUs = true;
            for (String rule : line.split("[,;]", -1)) {
                Matcher bot = ADDRESSED.matcher(rule);
                boolean addressed = bot.lookingAt();
                if (addressed && WITH_VALUE.matcher(bot.group(1)).matches()) continue;
                if (addressed) toUs = US.contains(bot.group(1));
                if (toUs) {
                    said.addAll(List.of(
                            rule.substring(addressed ? bot.end() : 0).strip().split("\\s+")));
                }
            }
        }
        boolean none = said.contains("none");
        return new RobotsTags(
                none || said.contains("nofollow"), none || said.contains("noimageindex"), said.contains("noindex"));
    }

    /** Whether the image file that came with these may not be kept. */
    public boolean refusesFile() {
        return noimageindex || noindex;
    }
}
