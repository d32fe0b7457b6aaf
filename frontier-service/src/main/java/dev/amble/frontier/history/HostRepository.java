package dev.amble.frontier.history;

import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface HostRepository extends Repository<HostRow, String> {
    Optional<HostRow> findById(String host);

    List<HostRow> findByHostGreaterThanOrderByHost(String after, Limit limit);
}
