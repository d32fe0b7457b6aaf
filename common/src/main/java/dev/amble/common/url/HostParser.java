package dev.amble.common.url;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses hosts and ports, by the WHATWG URL standard's "host parsing". */
final class HostParser {
    /** Far above any name, even escaped. Punycode takes quadratic time. */
    static final int LONGEST_AS_WRITTEN = 4096;

    private static final int LONGEST_NAME = 253;
    private static final int LONGEST_LABEL = 63;
    private static final Pattern NUMBER = Pattern.compile("[0-9]++|0x[0-9a-f]*+");
    private static final Pattern FORBIDDEN = Pattern.compile("[<>^|]");

    private HostParser() {}

    /** Takes a host that OkHttp has accepted. Returns it as a browser writes it, or null where a browser refuses it. */
    static @Nullable String host(String name) {
        if (name.contains(":")) return name;
        if (FORBIDDEN.matcher(name).find()) return null;
        String[] labels = name.split("\\.");
        return NUMBER.matcher(labels[labels.length - 1]).matches() ? ipv4(labels) : name;
    }

    private static @Nullable String ipv4(String[] parts) {
        if (parts.length > 4) return null;
        long address = 0;
        for (int at = 0; at < parts.length; at++) {
            boolean last = at == parts.length - 1;
            long number = number(parts[at]);
            if (number < 0 || number >= 1L << (last ? 8 * (4 - at) : 8)) return null;
            address += last ? number : number << (8 * (3 - at));
        }
        return (address >> 24) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "." + (address & 255);
    }

    /** Decimal, octal or hexadecimal; negative for anything else, and beyond 32 bits. */
    private static long number(String part) {
        int radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
        long number = 0;
        for (int at = radix == 16 ? 2 : 0; at < part.length(); at++) {
            int digit = Character.digit(part.charAt(at), radix);
            if (digit < 0 || number > 0xFFFFFFFFL) return -1;
            number = number * radix + digit;
        }
        return number;
    }

    /** The end of a host and port that are certainly canonical already, or -1. */
    static int endOfCanonical(String link, int from, int defaultPort) {
        int label = from;
        int octets = 0;
        int labels = 0;
        for (int at = from; ; at++) {
            char c = at < link.length() ? link.charAt(at) : '/';
            if ((c >= 'a' && c <= 'z') || Escapes.isDigit(c) || c == '-' || c == '_') continue;
            if (at == label || at - label > LONGEST_LABEL || link.startsWith("xn--", label)) return -1;
            labels++;
            boolean numeric = Escapes.isDigit(link.charAt(label));
            if (numeric && decimal(link, label, at) <= 255) octets++;
            if (c != '.') {
                boolean sound = at - from <= LONGEST_NAME && (!numeric || (labels == 4 && octets == 4));
                return sound ? endOfPort(link, at, defaultPort) : -1;
            }
            label = at + 1;
        }
    }

    private static int endOfPort(String link, int hostEnd, int defaultPort) {
        int end = hostEnd;
        if (link.startsWith(":", hostEnd)) {
            do {
                end++;
            } while (end < link.length() && Escapes.isDigit(link.charAt(end)));
            int port = decimal(link, hostEnd + 1, end);
            if (port == 0 || port > 65535 || port == defaultPort) return -1;
        }
        return end == link.length() || link.charAt(end) == '/' || link.charAt(end) == '?' ? end : -1;
    }

    /** One to five digits without a leading zero; for anything else, more than any octet or port. */
    private static int decimal(String text, int from, int to) {
        if (to == from || to - from > 5 || (to - from > 1 && text.charAt(from) == '0')) return Integer.MAX_VALUE;
        int number = 0;
        for (int at = from; at < to; at++) {
            if (!Escapes.isDigit(text.charAt(at))) return Integer.MAX_VALUE;
            number = number * 10 + text.charAt(at) - '0';
        }
        return number;
    }
}
