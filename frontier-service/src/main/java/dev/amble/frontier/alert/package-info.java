/** Alerts, and their delivery to webhooks. */
@NullMarked
package dev.amble.frontier.alert;

import org.jspecify.annotations.NullMarked;
