package dev.amble.frontier.web.dashboard;

import dev.amble.frontier.doctor.Doctor;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
final class DoctorController {
    private final PageTemplates templates;
    private final Doctor doctor;

    DoctorController(PageTemplates templates, Doctor doctor) {
        this.templates = templates;
        this.doctor = doctor;
    }

    @GetMapping("/doctor")
    ResponseEntity<String> diagnosis() {
        return templates.page(NavTab.DOCTOR, doctor.examine());
    }
}
