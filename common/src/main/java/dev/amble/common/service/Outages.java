package dev.amble.common.service;

import dev.amble.common.bus.BusException;
import dev.amble.common.store.StoreException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.springframework.dao.TransientDataAccessException;

/** Tells transient errors, which are worth retrying, from permanent ones. */
public final class Outages {
    /** SQLSTATE classes: connection, read-only standby, sign-in, deadlock, resources, shut-down, disk; no table yet. */
    private static final Pattern PASSING_STATE = Pattern.compile("(08|25|28|40|53|55|57|58)...|42P01");

    private Outages() {}

    public static boolean passes(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .anyMatch(cause -> cause instanceof StoreException
                        || cause instanceof BusException
                        || cause instanceof RetriableException
                        || cause instanceof AuthenticationException
                        || cause instanceof AuthorizationException
                        || cause instanceof InterruptedException
                        || cause instanceof TransientDataAccessException
                        || cause instanceof SQLTransientException
                        || (cause instanceof SQLException sql
                                && (sql.getSQLState() == null
                                        || PASSING_STATE
                                                .matcher(sql.getSQLState())
                                                .matches())));
    }
}
