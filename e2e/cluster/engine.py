"""The container engine: the machine's Docker, or a Podman with storage, settings and namespaces of its own."""

import fcntl
import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager, nullcontext
from pathlib import Path

from shell import ROOT, check, require_programs, run, succeeds, wait_for

CACHE = Path(os.environ.get("AMBLE_CLUSTER_CACHE", Path.home() / ".cache/amble-cluster"))
LOGS = ROOT / "target/cluster"


class Engine:
    program = None
    build_options = []
    logs = None  # the present step's folder

    def __call__(self, *arguments, **options):
        return run(self.program, *arguments, **options)

    def pin_bridges(self):
        """Docker does so itself."""

    def has_image(self, name):
        return succeeds(self.program, "image", "inspect", name)

    def inspect(self, container):
        return json.loads(self("container", "inspect", container))[0]

    def keep_log(self, container):
        details = self.inspect(container)
        with open(self.logs / f"{details['Name'].strip('/')}-{details['Id'][:6]}.log", "w") as log:
            subprocess.call([self.program, "logs", container], stdout=log, stderr=log)

    @contextmanager
    def reserved(self):
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(CACHE / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    @contextmanager
    def session(self, step, offline):
        self.logs = LOGS / step
        if not offline:
            shutil.rmtree(self.logs, ignore_errors=True)
        self.logs.mkdir(parents=True, exist_ok=True)
        yield


class Docker(Engine):
    program = "docker"
    compose = ["docker", "compose"]

    def isolated(self, command, offline):
        return command

    def checking_health(self):
        return nullcontext()


class Podman(Engine):
    program = "podman"
    compose = ["docker-compose"]
    # The OCI format has no HEALTHCHECK.
    build_options = ["--format=docker", "--layers", "--network=host", "--ulimit=nofile=4096:4096", "--ulimit=nproc=4096:4096"]

    SOCKET = Path("/run/podman.sock")
    SETTINGS = f"""
        [containers]
        default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
        log_driver = "k8s-file"
        [network]
        network_backend = "netavark"
        network_config_dir = "/run/networks"
        [engine]
        runtime = "runc"
        pull_policy = "never"
        cgroup_manager = "cgroupfs"
        events_logger = "file"
        lock_type = "file"
        image_copy_tmp_dir = "{CACHE}/tmp"
        """
    STORAGE = f"""
        [storage]
        driver = "overlay"
        graphroot = "{CACHE}/storage"
        runroot = "/run/containers/storage"
        """

    @contextmanager
    def reserved(self):
        check(os.geteuid() == 0, "Podman is run as root here, in namespaces of its own. Use sudo, or --docker.")
        require_programs("podman", "runc", "catatonit", "unshare", "ip", "iptables")
        with super().reserved():
            yield

    def pin_bridges(self):
        """Netavark 1.4 lets a bridge change its MAC address as containers come and go, which drops and delays requests."""
        for bridge in json.loads(run("ip", "-json", "link", "show", "type", "bridge")):
            run("ip", "link", "set", "dev", bridge["ifname"], "address", bridge["address"])

    def isolated(self, command, offline):
        """Every process and mount ends with the command. Offline, there is no route to anything outside."""
        namespaces = ["--mount", "--pid", "--fork", "--kill-child", "--mount-proc"] + ["--net"] * offline
        return ["unshare", *namespaces, "catatonit", "--", *command]

    @contextmanager
    def session(self, step, offline):
        with super().session(step, offline):
            self._configure()
            self._remove_everything()  # what an interrupted step left
            try:
                if offline:
                    self._serve()
                yield
            finally:
                self._remove_everything()

    def _configure(self):
        resolver = Path("/etc/resolv.conf").resolve()
        servers = resolver.read_text()
        run("mount", "-t", "tmpfs", "tmpfs", "/run")
        if not resolver.exists():  # systemd keeps it under /run
            resolver.parent.mkdir(parents=True)
            resolver.write_text(servers)
        (CACHE / "tmp").mkdir(exist_ok=True)
        for variable, name, text in [
            ("CONTAINERS_CONF", "/run/containers.conf", self.SETTINGS),
            ("CONTAINERS_STORAGE_CONF", "/run/storage.conf", self.STORAGE),
        ]:
            Path(name).write_text(text)
            os.environ[variable] = name

    def _serve(self):
        run("ip", "link", "set", "lo", "up")
        with open(self.logs / "podman.log", "w") as log:
            subprocess.Popen(["podman", "system", "service", "--time=0", f"unix://{self.SOCKET}"], stdout=log, stderr=log)
        wait_for("Podman's socket", self.SOCKET.exists)
        os.environ["DOCKER_HOST"] = f"unix://{self.SOCKET}"

    @contextmanager
    def checking_health(self):
        """Podman leaves the timing of health checks to systemd, which does not run in these namespaces."""
        done = threading.Event()

        def check_those_starting():
            while not done.wait(6):
                waiting = ["podman", "ps", "--quiet", "--filter=health=starting", "--filter=health=unhealthy"]
                for container in subprocess.run(waiting, capture_output=True, text=True).stdout.split():
                    succeeds("podman", "healthcheck", "run", container)

        threading.Thread(target=check_those_starting, daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def _remove_everything(self):
        succeeds("podman", "pod", "rm", "--all", "--force", "--time=0")
        succeeds("podman", "rm", "--all", "--force", "--time=0", "--volumes")
        succeeds("podman", "volume", "rm", "--all", "--force")
