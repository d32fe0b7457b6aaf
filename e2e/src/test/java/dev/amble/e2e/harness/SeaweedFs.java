package dev.amble.e2e.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real S3 server on loopback. */
public final class SeaweedFs {
    private SeaweedFs() {}

    /** To be run in {@code folder}. {@code keys} is a file of identities. */
    public static List<String> command(String weed, Path folder, int port, Path keys) {
        List<String> command = new ArrayList<>(List.of(weed, "server", "-dir=" + folder, "-master.telemetry=false"));
        command.addAll(List.of("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.raftHashicorp"));
        command.addAll(List.of("-master.volumeSizeLimitMB=16", "-volume.max=100", "-volume.preStopSeconds=0"));
        command.addAll(List.of("-s3", "-s3.port=" + port, "-s3.port.iceberg=0", "-s3.config=" + keys));
        command.addAll(List.of("-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"));
        command.add("-s3.port.grpc=" + Machine.freePort());
        for (String part : List.of("master", "volume", "filer")) {
            command.add("-" + part + ".port=" + Machine.freePort());
            command.add("-" + part + ".port.grpc=" + Machine.freePort());
        }
        return command;
    }
}
