package dev.amble.frontier.kind.images;

import dev.amble.frontier.db.Stored;
import java.util.ArrayList;
import java.util.List;

/** Notices when page after page shows the same files under new addresses. */
@Stored
final class RepeatedFiles {
    private static final int FILES_REMEMBERED = 100;
    private static final int REPEATS_TO_STOP = 2;

    /** Hashes of the last few files that came. */
    private List<Integer> recentFiles = new ArrayList<>();

    /** Files in a row that had come before. */
    private int repeatedFiles;

    private int pagesSinceNewFile;

    RepeatedFiles copy() {
        var copy = new RepeatedFiles();
        copy.recentFiles.addAll(recentFiles);
        copy.repeatedFiles = repeatedFiles;
        copy.pagesSinceNewFile = pagesSinceNewFile;
        return copy;
    }

    void fileCame(String sha256) {
        if (recentFiles.contains(sha256.hashCode())) {
            repeatedFiles++;
            return;
        }
        if (recentFiles.size() == FILES_REMEMBERED) recentFiles.remove(0);
        recentFiles.add(sha256.hashCode());
        repeatedFiles = 0;
        pagesSinceNewFile = 0;
    }

    void pageTurned() {
        pagesSinceNewFile++;
    }

    boolean keepRepeating() {
        return repeatedFiles >= REPEATS_TO_STOP && pagesSinceNewFile > REPEATS_TO_STOP;
    }
}
