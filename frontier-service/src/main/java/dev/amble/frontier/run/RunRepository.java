package dev.amble.frontier.run;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface RunRepository extends Repository<RunEntity, String> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<RunEntity> findById(String id);

    void flush();

    default RunEntity lock(String id) {
        return findById(id).orElseThrow(() -> new NoSuchRunException(id));
    }
}
