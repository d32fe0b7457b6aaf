package dev.amble.frontier.ring;

import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.backlog.Backlog;
import dev.amble.frontier.backlog.Claims;
import dev.amble.frontier.backlog.KnownCopies;
import dev.amble.frontier.capture.CaptureTable;
import dev.amble.frontier.capture.PackedBodyTable;
import dev.amble.frontier.capture.RecordBodies;
import dev.amble.frontier.item.Items;
import dev.amble.frontier.task.Tasks;
import dev.amble.frontier.unit.Units;
import org.springframework.stereotype.Component;

/** The tables that the ring's transaction reads and writes. */
@Component
record RingTables(
        Units units,
        Tasks tasks,
        Backlog backlog,
        Claims claims,
        KnownCopies copies,
        Items items,
        SkipTable skips,
        LeftOutTable leftOut,
        EndedSessions sessions,
        Attempts attempts,
        CaptureTable captures,
        PackedBodyTable packed,
        RecordBodies records,
        Alerts alerts) {}
