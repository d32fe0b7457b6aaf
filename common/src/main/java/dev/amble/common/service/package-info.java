/** What every service is made of. */
@NullMarked
package dev.amble.common.service;

import org.jspecify.annotations.NullMarked;
