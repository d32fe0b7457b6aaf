package dev.amble.frontier.schedule;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface JobTable extends Repository<StoredJob, String> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<StoredJob> findById(String name);

    List<StoredJob> findAll();

    StoredJob save(StoredJob job);

    void delete(StoredJob job);
}
