package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.RobotsTags;

/** The reasons for not following a link that all kinds of job share. */
@Internal
public final class UnfollowedLinks {
    private UnfollowedLinks() {}

    public static LeftOut excluded(WebUrl link) {
        return LeftOut.by(Rule.LINK_EXCLUDED, link, "--include or --exclude leaves it out");
    }

    /** One row stands for all links to the host, since a large site has millions. */
    public static LeftOut otherHost(WebUrl link) {
        return LeftOut.by(Rule.LINK_HOST, WebUrl.stored(link.origin() + "/"), "links to another host are not followed");
    }

    public static LeftOut outsideSeedsPart(WebUrl link) {
        return LeftOut.by(Rule.LINK_OUTSIDE, link, "it is outside the seed's part of the site; --depth 2 follows it");
    }

    /** @param things such as "picture" */
    public static LeftOut unproductive(WebUrl link, String things) {
        return LeftOut.by(
                Rule.LINK_UNPRODUCTIVE, link, "links of its kind gave no new " + things + "; --depth 2 follows it");
    }

    public static LeftOut nofollow(WebUrl link) {
        return LeftOut.by(Rule.LINK_NOFOLLOW, link, RobotsTags.NO_LINKS.detail());
    }

    public static LeftOut tooDeep(WebUrl link, int deepest) {
        return LeftOut.by(Rule.LINK_DEPTH, link, "it is past the depth of " + deepest);
    }
}
