package dev.amble.frontier.web.dashboard;

/** The dashboard's main pages. */
enum NavTab {
    RUNS("Runs", "./"),
    JOBS("Jobs", "jobs"),
    ALERTS("Alerts", "alerts"),
    HOSTS("Hosts", "hosts"),
    DOCTOR("Doctor", "doctor");

    final String title;
    final String path;

    NavTab(String title, String path) {
        this.title = title;
        this.path = path;
    }
}
