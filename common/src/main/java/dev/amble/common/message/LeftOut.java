package dev.amble.common.message;

import dev.amble.common.Internal;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;

/**
 * Something that a rule kept out of a run. It was never tried, so it does not count as skipped.
 *
 * @param url without session ids and the values of one-time tokens
 * @param rule a public, stable id
 * @param reason a phrase for people, without the URL
 */
@Internal
public record LeftOut(WebUrl url, String rule, String reason) {
    public static final String LINK_ACTS = Rule.LINK_ACTS.id();

    public static LeftOut by(Rule rule, WebUrl url, String reason) {
        return new LeftOut(UrlKey.withoutCredentials(url), rule.id(), reason);
    }

    public boolean ofPicture() {
        return Rule.withId(rule).filter(Rule::judgesPictures).isPresent();
    }
}
