package dev.amble.fetcher.wire.socket;

import java.io.IOException;
import java.net.InetAddress;

/** An address that the guard does not allow. Nothing was sent to it. */
public final class RefusedAddressException extends IOException {
    public RefusedAddressException(InetAddress address) {
        super("%s is not a public address; name its network in AMBLE_ALLOW_NET to allow it"
                .formatted(address.getHostAddress()));
    }
}
