package dev.amble.frontier.history;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface AlertRepository extends Repository<AlertRow, Long> {
    List<AlertRow> findByIdLessThanOrderByIdDesc(long after, Limit limit);

    List<AlertRow> findByRunAndIdLessThanOrderByIdDesc(String run, long after, Limit limit);
}
