package dev.amble.frontier.policy;

import dev.amble.common.Internal;

/** The tables of one kind of job, for one unit within one transaction. */
@Internal
public interface KindStore {
    /** For a kind that has no tables of its own. */
    KindStore NONE = new KindStore() {
        @Override
        public Event.Answered answer(Query<?> query) {
            throw new IllegalArgumentException("no table answers " + query);
        }

        @Override
        public void write(JobEffect.Write write) {
            throw new IllegalArgumentException("no table takes " + write);
        }
    };

    Event.Answered answer(Query<?> query);

    void write(JobEffect.Write write);
}
