/** The compose file and the Kubernetes manifests, as far as they can be checked without a Docker engine. */
@NullMarked
package dev.amble.e2e.cluster;

import org.jspecify.annotations.NullMarked;
