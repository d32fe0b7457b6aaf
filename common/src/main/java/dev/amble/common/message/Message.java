package dev.amble.common.message;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A Kafka message. Readers ignore fields that they do not know. */
public interface Message {
    @JsonProperty(value = "version", access = JsonProperty.Access.READ_ONLY)
    default int version() {
        return 1;
    }
}
