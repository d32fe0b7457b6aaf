package dev.amble.frontier.policy;

import dev.amble.common.Internal;
import java.util.Collection;
import java.util.Set;
import java.util.UUID;

/**
 * A question for the database. Its answer comes back as {@link Event.Answered} before the next effect is carried out,
 * so a query holds whatever the policy needs in order to go on.
 *
 * @param <A> the answer
 */
@Internal
public non-sealed interface Query<A> extends JobEffect {
    default Event.Answered answered(A answer) {
        return new Event.Answered(this, answer);
    }

    /** Records that the unit has seen these keys. The answer holds those that it had not seen before. */
    interface FirstSeen extends Query<Set<UUID>> {
        Collection<UUID> keys();
    }

    /** Claims a key for the run. The answer says whether this claim was the first. */
    interface FirstClaim extends Query<Boolean> {
        UUID key();
    }
}
