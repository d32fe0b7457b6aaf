package dev.amble.frontier.web.api;

import dev.amble.common.api.Diagnosis;
import dev.amble.frontier.doctor.Doctor;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Doctor")
final class DoctorApi {
    private final Doctor doctor;

    DoctorApi(Doctor doctor) {
        this.doctor = doctor;
    }

    @GetMapping("/api/doctor")
    @Operation(summary = "Check Kafka, Postgres, the store, the browser and the leases. It may take 45 s")
    Diagnosis diagnosis() {
        return doctor.examine();
    }
}
