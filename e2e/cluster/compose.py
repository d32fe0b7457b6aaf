"""The project's compose file, with fetchers added and taken away under a run."""

import json
import os
import secrets
from contextlib import contextmanager

import sites
from client import VARIABLES, Client, listed, seconds_to_start, seed
from images import SERVICES, VERSION
from shell import ROOT, check, require_programs, run_logged, say, wait_for
from shell import run as run_program

KCAT = ["kcat", "-b", "127.0.0.1:9094"]


class Project:
    """Beyond the compose file, it sets only VARIABLES, the sites' names and which version of each image is run."""

    def __init__(self, engine, version):
        self._engine = engine
        self._variables = {name: secrets.token_hex(24) for name in ("AMBLE_TOKEN", "DATABASE_PASSWORD", "STORE_PASSWORD")}
        self.versions = dict.fromkeys(SERVICES, version)
        psql = lambda: [engine.program, "exec", self.containers("postgres")[0], "psql", "--username=amble"]
        self.client = Client(lambda: "http://127.0.0.1:8080", self._variables["AMBLE_TOKEN"], psql)

    def __call__(self, *arguments):
        services = {
            name: {"image": f"amble/{name}:{version}", "environment": VARIABLES}
            for name, version in self.versions.items()
        }
        services["fetcher"]["extra_hosts"] = [f"{host}:{sites.ADDRESS}" for host in sites.HOSTS]
        network = {"ipam": {"config": [{"subnet": sites.SUBNET, "gateway": sites.ADDRESS}]}}
        override = self._engine.logs / "override.json"
        override.write_text(json.dumps({"services": services, "networks": {"default": network}}))
        files = [f"--file={ROOT}/docker-compose.yml", f"--file={override}", f"--env-file={os.devnull}"]
        command = [*self._engine.compose, "--project-name=amble-check", *files, *arguments]
        run_logged(self._engine.logs / "compose.log", *command, env={**os.environ, **self._variables}, timeout=900)

    def up(self, *arguments):
        """Not with --wait, which gives up on a container that a busy machine starts slowly."""
        with self._engine.checking_health():
            self("up", "--detach", "--no-build", *arguments)
            self._engine.pin_bridges()
            for container in self.containers():
                wait_for("a container to be healthy", lambda: self._is_healthy(container), pause=3)

    def _is_healthy(self, container):
        details = self._engine.inspect(container)
        check(details["RestartCount"] == 0, f"{details['Name']} crashed and was restarted")
        return details["State"]["Health"]["Status"] == "healthy"

    def containers(self, service=None):
        labels = ["com.docker.compose.project=amble-check"] + [f"com.docker.compose.service={service}"] * bool(service)
        return self._engine("ps", "--all", "--quiet", *(f"--filter=label={label}" for label in labels)).split()

    def check_no_restart(self):
        check(all(map(self._is_healthy, self.containers())), "a container is no longer healthy")


@contextmanager
def project_at(engine, version):
    require_programs("kcat", engine.compose[0])
    project = Project(engine, version)
    try:
        yield project
    finally:
        for container in project.containers():
            engine.keep_log(container)
        project("down", "--volumes", "--timeout=0")


def send(name, *options):
    run_program(*KCAT, "-P", "-t", "amble.seeds", *options, input=seed(name) + "\n", timeout=120)


def run(engine):
    with sites.Sites() as served, project_at(engine, VERSION) as project:
        project.up("--scale", "fetcher=3")
        for service in SERVICES:
            say(f"{service} started in " + listed(seconds_to_start(engine, each) for each in project.containers(service)))
        project.client.await_fetchers(3)
        project.client.check_doctor()

        send("pages")
        send("scripted", "-X", "transactional.id=check")
        served.await_progress(sites.PAGE_HOSTS)
        for fetchers in (4, 1):
            project.up("--no-recreate", "--no-deps", "--scale", f"fetcher={fetchers}", "fetcher")
            project.client.await_fetchers(fetchers)
            served.await_progress(sites.PAGE_HOSTS)
        say("fetchers scaled from 3 to 4 to 1 in mid-run")
        served.stop_growing()

        project.client.await_verdicts("pages", "scripted")
        results = lambda: run_program(*KCAT, "-C", "-t", "amble.results", "-e", "-q")
        wait_for("both verdicts on amble.results", lambda: results().count('"status":"complete"') >= 2)
        project.client.check_nothing_lost(served)
        project.check_no_restart()
        served.judge()
