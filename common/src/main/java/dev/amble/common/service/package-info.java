/** Configuration, health checks and background jobs that all services share. */
@NullMarked
package dev.amble.common.service;

import org.jspecify.annotations.NullMarked;
