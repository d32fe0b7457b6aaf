package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LoggingSystem;

/** Sets logging up once for the process. Boot would do so for each service, and not safely in parallel. */
final class Logs {
    private static final String LINE = "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %logger{0}: %msg %kvp%n";

    private Logs() {}

    /** At most three files of 10 MB. */
    static void toFile(Path log) {
        LoggerContext context = reset();
        var file = new RollingFileAppender<ILoggingEvent>();
        file.setContext(context);
        file.setFile(log.toString());
        var older = new FixedWindowRollingPolicy();
        older.setContext(context);
        older.setParent(file);
        older.setFileNamePattern(log.toString().replaceAll("[%()]", "\\\\$0") + ".%i");
        older.setMaxIndex(2);
        older.start();
        var full = new SizeBasedTriggeringPolicy<ILoggingEvent>();
        full.setContext(context);
        full.setMaxFileSize(FileSize.valueOf("10MB"));
        file.setRollingPolicy(older);
        file.setTriggeringPolicy(full);
        full.start();
        attach(context, file);
    }

    static void toStandardError() {
        LoggerContext context = reset();
        var console = new ConsoleAppender<ILoggingEvent>();
        console.setContext(context);
        console.setTarget("System.err");
        attach(context, console);
    }

    private static LoggerContext reset() {
        System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
        System.setProperty("org.jboss.logging.provider", "slf4j");
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        var context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.reset();
        return context;
    }

    private static void attach(LoggerContext context, OutputStreamAppender<ILoggingEvent> appender) {
        var encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern(LINE);
        encoder.setCharset(UTF_8);
        encoder.start();
        appender.setEncoder(encoder);
        appender.start();
        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        // These loggers warn about each odd line of a robots.txt, and that the OpenAPI description is enabled.
        context.getLogger("crawlercommons").setLevel(Level.ERROR);
        context.getLogger("org.springdoc").setLevel(Level.ERROR);
        context.getLogger("dev.amble").setLevel(Level.toLevel(System.getenv("AMBLE_LOG_LEVEL"), Level.INFO));
    }
}
