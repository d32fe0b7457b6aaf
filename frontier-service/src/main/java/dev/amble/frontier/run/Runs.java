package dev.amble.frontier.run;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface Runs extends Repository<Run, String> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Run> findById(String id);

    void flush();

    default Run lock(String id) {
        return findById(id).orElseThrow(() -> new NoSuchRunException(id));
    }
}
