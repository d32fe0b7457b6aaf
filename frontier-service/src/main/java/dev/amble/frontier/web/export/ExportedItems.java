package dev.amble.frontier.web.export;

import dev.amble.common.item.Item;
import java.io.IOException;

/** Items that can be gone through more than once, in the same order, without being held in memory. */
interface ExportedItems {
    void forEach(Action action) throws IOException;

    interface Action {
        void accept(Item item) throws IOException;
    }
}
