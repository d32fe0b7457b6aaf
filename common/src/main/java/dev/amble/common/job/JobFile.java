package dev.amble.common.job;

import dev.amble.common.job.document.JobReader;
import dev.amble.common.job.document.Node;
import dev.amble.common.job.document.Overlay;
import dev.amble.common.job.document.Retyping;
import dev.amble.common.job.document.Syntax;
import dev.amble.common.job.document.Variables;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ObjectNode;

/** Resolves what a job file needs from the user's machine: variables, files and flags. */
public final class JobFile {
    private JobFile() {}

    /**
     * The checked, self-contained document to post. Throws {@link InvalidJobException}.
     *
     * @param text the job file; empty for a job that is made of flags alone
     * @param folder to which the file's own paths are relative
     * @param env gives a variable's value, or null
     * @param overrides the command's flags under their camelCase keys, with paths relative to the working folder
     */
    public static ObjectNode resolve(
            String text, Path folder, UnaryOperator<String> env, ObjectNode overrides, Clock clock) {
        Node file = Variables.substitute(Syntax.parse(Retyping.of(text)), env);
        Node job = Overlay.of(file, folder, Syntax.flags(overrides));
        JobReader.read(job, clock);
        return (ObjectNode) job.json();
    }
}
