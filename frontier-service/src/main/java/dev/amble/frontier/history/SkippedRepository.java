package dev.amble.frontier.history;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface SkippedRepository extends Repository<SkippedRow, Long> {
    List<SkippedRow> findByRunAndIdGreaterThanOrderById(String run, long after, Limit limit);
}
