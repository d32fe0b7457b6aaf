package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;

/** Each state leads to those after it. Only a retry, or a file that proves to be a placeholder, leads back to the first. */
@Internal
public enum CandidateState {
    /** For a place under the limit. */
    WAITING,
    /** Until others have tested the pattern that it would try. */
    HELD,
    FETCHING,
    /** For the next render that clicks. */
    CLICK,
    CLICKING,
    SAVED,
    DUPLICATE,
    DROPPED
}
