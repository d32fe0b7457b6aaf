package dev.amble.fetcher.wire;

import java.io.IOException;
import java.net.InetAddress;

final class RefusedAddressException extends IOException {
    RefusedAddressException(InetAddress address) {
        super("%s is not a public address; name its network in AMBLE_ALLOW_NET to allow it"
                .formatted(address.getHostAddress()));
    }
}
