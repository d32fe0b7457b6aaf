package dev.amble.frontier.dashboard;

/** The dashboard's main pages. */
enum Tab {
    RUNS("Runs", "/"),
    HOSTS("Hosts", "/hosts"),
    SCHEDULES("Schedules", "/schedules"),
    ALERTS("Alerts", "/alerts");

    final String title;
    final String path;

    Tab(String title, String path) {
        this.title = title;
        this.path = path;
    }
}
