/** Who may use the API and the dashboard. */
@NullMarked
package dev.amble.frontier.web.security;

import org.jspecify.annotations.NullMarked;
