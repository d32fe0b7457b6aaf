package dev.amble.frontier.unit;

import dev.amble.common.Internal;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A unit while its row is locked. Only the transaction that locked it may touch it. */
public final class Unit {
    private final long id;
    private final String run;
    private final WebUrl seed;
    private final Tally tally;
    private final Cursors cursors;
    private State state;
    private @Nullable JsonNode policy;
    private @Nullable String stopReason;
    private long cookieVersion;

    public enum State {
        WAITING,
        OPEN,
        DONE
    }

    /** The column {@code progress}. */
    record Progress(Tally tally, Cursors cursors, @Nullable JsonNode policy) {}

    Unit(
            long id,
            String run,
            WebUrl seed,
            State state,
            Progress progress,
            @Nullable String stopReason,
            long cookieVersion) {
        this.id = id;
        this.run = run;
        this.seed = seed;
        this.state = state;
        this.tally = progress.tally();
        this.cursors = progress.cursors();
        this.policy = progress.policy();
        this.stopReason = stopReason;
        this.cookieVersion = cookieVersion;
    }

    public long id() {
        return id;
    }

    public String run() {
        return run;
    }

    public WebUrl seed() {
        return seed;
    }

    public State state() {
        return state;
    }

    public Tally tally() {
        return tally;
    }

    public Cursors cursors() {
        return cursors;
    }

    /** Every start leaves its policy's state behind. */
    @Internal
    public boolean startedBefore() {
        return policy != null;
    }

    public void open() {
        state = State.OPEN;
        stopReason = null;
    }

    public void end(String reason) {
        state = State.DONE;
        stopReason = reason;
    }

    public void heardOfCookies(long version) {
        cookieVersion = Math.max(cookieVersion, version);
    }

    /** The state that the unit's policy saved in its last transaction. */
    public <T> Optional<T> recall(Class<T> type) {
        return Optional.ofNullable(policy).map(json -> Json.MAPPER.treeToValue(json, type));
    }

    public void keep(Object state) {
        policy = Json.MAPPER.valueToTree(state);
    }

    Progress progress() {
        cursors.forgetDrained();
        return new Progress(tally, cursors, policy);
    }

    @Nullable
    String stopReason() {
        return stopReason;
    }

    long cookieVersion() {
        return cookieVersion;
    }
}
