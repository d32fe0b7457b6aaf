package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.fetcher.wire.head.ResponseStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import okhttp3.Connection;
import okhttp3.Interceptor;
import okhttp3.Protocol;
import okhttp3.Response;

/** Detects an idle connection that the site has closed. Finding out by writing would waste a whole interval. */
final class IdleConnectionCheck implements Interceptor {
    static final class StaleConnectionException extends IOException {}

    @Override
    public Response intercept(Chain chain) throws IOException {
        Connection connection = requireNonNull(chain.connection());
        Socket socket = connection.socket();
        // With HTTP/2, OkHttp's own reader notices.
        if (connection.protocol() != Protocol.HTTP_2
                && ((ResponseStream) socket.getInputStream()).wasUsed()
                && closedByPeer(socket)) {
            socket.close();
            throw new StaleConnectionException();
        }
        return chain.proceed(chain.request());
    }

    private static boolean closedByPeer(Socket socket) {
        try {
            int timeout = socket.getSoTimeout();
            socket.setSoTimeout(1);
            try {
                socket.getInputStream().read();
                return true;
            } catch (SocketTimeoutException silent) {
                socket.setSoTimeout(timeout);
                return false;
            }
        } catch (IOException e) {
            return true;
        }
    }
}
