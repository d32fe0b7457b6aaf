package dev.amble.frontier.images.learn;

import dev.amble.common.message.Candidate;
import dev.amble.common.text.Digests;
import dev.amble.common.url.Host;
import dev.amble.frontier.images.ladder.LinkShape;
import java.util.UUID;

/**
 * The thumbnails that a learned rule applies to: those on one host with one pattern of link. This excludes album
 * covers.
 */
record RuleScope(Host host, LinkShape link) {
    static RuleScope of(Candidate candidate) {
        return new RuleScope(candidate.shown().host(), LinkShape.of(candidate));
    }

    UUID key(Rewrite rewrite) {
        return Digests.key(host.name(), link.text(), rewrite.key().toString());
    }
}
