package dev.amble.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.amble.cli.client.Api;
import dev.amble.cli.client.Failure;
import dev.amble.cli.client.Server;
import dev.amble.cli.demo.DemoGallery;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "demo", header = "Collect a small built-in gallery, to see Amble work without a network.")
public final class DemoCommand extends FollowingCommand {
    @Override
    public Integer call() {
        if (!(server() instanceof Server.Local)) {
            throw Failure.usage(
                    "the demo's gallery is on this machine, out of a server's reach; leave out --server and AMBLE_SERVER");
        }
        Path folder = UserFiles.writableFolder(requireNonNullElse(out, StartingCommand.DEFAULT_OUT));
        Api api = connect();
        try (DemoGallery gallery = DemoGallery.start()) {
            terminal().say("Serving a gallery at " + gallery.url() + ", and collecting its originals.");
            ObjectNode job = new Flags()
                    .with("seeds", List.of(gallery.url().toString()))
                    .with("out", folder.toString())
                    .job("images");
            return follow(api, api.start(job), null, false);
        }
    }
}
