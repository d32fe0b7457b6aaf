package dev.amble.cli.command;

import dev.amble.cli.view.Words;
import dev.amble.common.Internal;
import dev.amble.common.api.StoreStatus;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "store",
        header = "Show the space in use, turn packing on, or hold the store for a back-up.",
        subcommands = {StoreCommand.Pack.class, StoreCommand.Hold.class, StoreCommand.Release.class})
@Internal
public final class StoreCommand extends ClientCommand {
    @Override
    public Integer call() {
        StoreStatus store = connect().store();
        return answer(store, () -> print(store));
    }

    private void print(StoreStatus store) {
        String toRemove =
                store.segmentsToRemove() == 0 ? "" : ", " + Words.figure(store.segmentsToRemove()) + " to be removed";
        terminal().print("Files     " + Words.size(store.fileBytes()) + " in " + Words.count(store.files(), "file"));
        terminal()
                .print("Segments  " + Words.size(store.segmentBytes()) + " in "
                        + Words.count(store.segments(), "segment") + toRemove);
        terminal().print("Database  " + Words.size(store.databaseBytes()));
        terminal().print(store.packing() ? "Packing is on." : "Packing is off. `amble store pack` turns it on.");
        if (store.heldUntil() != null) {
            terminal()
                    .print("Nothing is removed until " + Words.moment(store.heldUntil())
                            + ", or `amble store release`.");
        }
    }

    private abstract static class Change extends ClientCommand {
        int change(String change, String result) {
            connect().changeStore(change);
            return answer(Map.of("done", change), () -> terminal().print(result));
        }
    }

    @Command(
            name = "pack",
            header = "Put small bodies into segments from now on. Upgrade every service first; it cannot be undone.")
    static final class Pack extends Change {
        @Override
        public Integer call() {
            return change("pack", "Packing is on. Bodies that are already stored stay as they are.");
        }
    }

    @Command(name = "hold", header = "Remove nothing from the store for 24 hours, as during a back-up.")
    static final class Hold extends Change {
        @Override
        public Integer call() {
            return change("hold", "Nothing is removed from the store for 24 hours, or until `amble store release`.");
        }
    }

    @Command(name = "release", header = "End a hold.")
    static final class Release extends Change {
        @Override
        public Integer call() {
            return change("release", "The store is no longer held.");
        }
    }
}
