"""From the release's images to the checkout's under two runs, in the order that docs/operations.md gives."""

import sites
from client import listed, seconds_to_start, stop
from compose import project_at, send
from images import RELEASE, VERSION
from shell import check, say

GRACE = 60
GROWING = sites.PAGE_HOSTS + [sites.GALLERY_HOST]


def run(engine):
    with sites.Sites() as served, project_at(engine, RELEASE) as project:
        project.up("--scale", "fetcher=2")
        project.client.await_fetchers(2)
        send("pages")
        send("gallery")
        served.await_progress(GROWING)

        for service in ("frontier", "fetcher", "reveal"):
            project.versions[service] = VERSION
            drains = [replace(engine, project, service, old, served) for old in project.containers(service)]
            starts = [seconds_to_start(engine, new) for new in project.containers(service)]
            say(f"{service}: {RELEASE} drained in {listed(drains)}, the checkout started in {listed(starts)}")

        project.client.http("/api/store/pack", "{}")
        served.await_progress(GROWING)
        send("scripted")
        served.stop_growing()
        project.client.await_verdicts("pages", "gallery", "scripted")
        project.client.check_nothing_lost(served)
        project.client.check_doctor()
        project.check_no_restart()
        served.judge()


def replace(engine, project, service, old, served):
    """The runs must go on with each mix of versions. Returns how long the old container took to drain."""
    replicas = len(project.containers(service))
    seconds = stop(engine, old, GRACE)
    engine("rm", "--volumes", old)
    before = set(project.containers(service))
    project.up("--no-recreate", "--no-deps", "--scale", f"{service}={replicas}", service)
    [new] = set(project.containers(service)) - before
    check(engine.inspect(new)["Config"]["Image"].endswith(":" + VERSION), f"the new {service} has the old image")
    project.client.await_fetchers(2)
    served.await_progress(GROWING)
    return seconds
