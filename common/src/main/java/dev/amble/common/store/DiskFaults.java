package dev.amble.common.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Describes a disk error and its remedy. File names are left out, so that the same fault always has the same text. */
final class DiskFaults {
    private DiskFaults() {}

    /** {@code what} names the folder and what could not be done with it. */
    static StoreException of(String what, IOException fault) {
        return new StoreException(
                "%s: %s. It must be a folder with free space, which this service may read and write"
                        .formatted(what, reason(fault)),
                fault);
    }

    private static String reason(IOException fault) {
        if (fault instanceof AccessDeniedException) return "Permission denied";
        if (fault instanceof FileAlreadyExistsException) return "Not a directory";
        if (fault instanceof NoSuchFileException) return "No such directory";
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return requireNonNullElse(reason, fault.getClass().getSimpleName());
    }
}
