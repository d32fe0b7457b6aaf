package dev.amble.common.net;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork.IPAddressGenerator;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv6.IPv6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** Refuses addresses that are not on the public internet, unless {@code AMBLE_ALLOW_NET} names them. */
public final class AddressGuard {
    /** IANA's special-purpose blocks that are not globally reachable (RFC 6890), and multicast. */
    private static final List<IPAddress> NOT_PUBLIC = blocks(List.of(
            "0.0.0.0/8",
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.0.0.0/24",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "224.0.0.0/3",
            "::/96",
            "64:ff9b:1::/48",
            "100::/64",
            "2001::/32",
            "fc00::/7",
            "fe80::/9",
            "ff00::/8"));

    private final List<IPAddress> allowed;

    /** Takes CIDRs or single addresses, and throws {@link IllegalArgumentException} for anything else. */
    public AddressGuard(List<String> allowNet) {
        allowed = blocks(allowNet);
    }

    /** Decides by the address alone: nothing is resolved or connected to. */
    public boolean allows(InetAddress address, boolean loopbackOpen) {
        if (loopbackOpen && address.isLoopbackAddress()) return true;
        IPAddress target = unwrapped(new IPAddressGenerator().from(address.getAddress()));
        return within(allowed, target) || !within(NOT_PUBLIC, target);
    }

    /** An IPv6 address can stand for an IPv4 one: mapped (RFC 4291), NAT64 (RFC 6052) or 6to4 (RFC 3056). */
    private static IPAddress unwrapped(IPAddress address) {
        if (!(address instanceof IPv6Address v6)) return address;
        if (v6.isIPv4Mapped() || v6.isWellKnownIPv4Translatable()) return v6.getEmbeddedIPv4Address();
        return v6.is6To4() ? v6.get6To4IPv4Address() : v6;
    }

    private static boolean within(List<IPAddress> blocks, IPAddress address) {
        return blocks.stream().anyMatch(block -> block.contains(address));
    }

    private static List<IPAddress> blocks(List<String> cidrs) {
        return cidrs.stream()
                .flatMap(text -> Stream.of(text.split("[\\s,]+")))
                .filter(cidr -> !cidr.isEmpty())
                .map(AddressGuard::block)
                .toList();
    }

    private static IPAddress block(String cidr) {
        // The library would read "10" or "10.1" as a whole address, which nobody means.
        boolean whole = cidr.contains(":") || cidr.split("\\.").length == 4;
        IPAddress block = whole ? new IPAddressString(cidr).getAddress() : null;
        if (block == null) {
            throw new IllegalArgumentException("AMBLE_ALLOW_NET holds \"" + cidr
                    + "\", which is not a network. List CIDRs with commas between them, such as 10.0.0.0/8,fd00::/8");
        }
        return block.toPrefixBlock();
    }
}
