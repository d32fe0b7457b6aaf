package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.fetcher.wire.body.RefusedBodyException;
import dev.amble.fetcher.wire.socket.RefusedAddressException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;

/**
 * Maps an I/O error to a short reason. The exception's message is not used, because it can quote what the site sent.
 */
final class NetworkFailures {
    private NetworkFailures() {}

    static Outcome.Failed of(IOException fault, boolean inBody) {
        if (fault instanceof RefusedAddressException) return forGood(Cause.ADDRESS, fault);
        if (fault instanceof RefusedBodyException refused) return refused.failure();
        // The whole call timed out, not one read (a SocketTimeoutException). A retry would time out too.
        if (inBody && fault instanceof InterruptedIOException && !(fault instanceof SocketTimeoutException)) {
            return Outcome.Failed.forGood(Cause.NETWORK, "the body did not end in time (AMBLE_REQUEST_TIMEOUT)");
        }
        // OkHttp throws for this status where there is no proxy.
        if (says(fault, "HTTP_PROXY_AUTH")) return Outcome.Failed.forGood(Cause.STATUS, "answered 407");
        return Outcome.Failed.forNow(Cause.NETWORK, inBody ? inBody(fault) : beforeAnswer(fault));
    }

    private static Outcome.Failed forGood(Cause cause, IOException own) {
        return Outcome.Failed.forGood(cause, requireNonNull(own.getMessage()));
    }

    private static String inBody(IOException fault) {
        if (has(fault, InterruptedIOException.class)) return "timed out in the body";
        return has(fault, ZipException.class) ? "compressed body damaged" : "body cut short";
    }

    private static String beforeAnswer(IOException fault) {
        if (fault instanceof ProtocolChoice.Http2NeededException) return "HTTP/1.1 refused";
        if (has(fault, UnknownHostException.class)) return "name not found";
        if (has(fault, CertificateExpiredException.class)) return "certificate expired";
        if (has(fault, CertificateException.class)) return "certificate not trusted";
        if (has(fault, SSLPeerUnverifiedException.class)) return "certificate is for another name";
        if (has(fault, InterruptedIOException.class)) return "timed out";
        if (has(fault, SSLHandshakeException.class) || says(fault, "SSL message")) return "TLS handshake failed";
        if (has(fault, NoRouteToHostException.class) || says(fault, "unreachable")) return "no route to host";
        if (has(fault, ConnectException.class)) return "connection refused";
        if (says(fault, "CONNECT") || says(fault, "authenticate with proxy")) return "refused by AMBLE_PROXY";
        return fault instanceof ProtocolException ? "answer is not HTTP" : "connection closed without an answer";
    }

    private static boolean has(Throwable fault, Class<? extends Throwable> type) {
        return chain(fault).anyMatch(type::isInstance);
    }

    private static boolean says(Throwable fault, String text) {
        return chain(fault).anyMatch(cause -> String.valueOf(cause.getMessage()).contains(text));
    }

    private static Stream<Throwable> chain(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause).limit(10);
    }
}
