package dev.amble.common.store;

import dev.amble.common.Internal;

/** A body that has been received whole, but is not in the store before {@link #commit} returns. */
@Internal
public interface StagedBody extends AutoCloseable {
    BodyRef ref();

    void commit();

    /** Discards the body, unless it was committed. */
    @Override
    void close();

    static StagedBody of(BodyRef ref, Runnable commit, Runnable close) {
        return new StagedBody() {
            @Override
            public BodyRef ref() {
                return ref;
            }

            @Override
            public void commit() {
                commit.run();
            }

            @Override
            public void close() {
                close.run();
            }
        };
    }
}
