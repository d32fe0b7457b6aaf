"""Runs real applications on loopback, in namespaces of their own."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def restart_isolated(arguments):
    """Themes name outside hosts, so everything runs with loopback only. No process outlives the namespace."""
    if os.geteuid() != 0:
        sys.exit("Making a network namespace needs root. Run this with sudo.")
    if not arguments.generate_only:
        subprocess.run([arguments.amble.absolute(), "--version"], check=True)  # a build needs the network
    unshare = "unshare --net --ipc --pid --kill-child --mount-proc".split()
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    os.execvpe("unshare", [*unshare, sys.executable, *sys.argv, "--isolated"], environment)


def has_packages(site):
    def output(*command):
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def in_debian(package):
        return output("dpkg-query", "-Wf", "${db:Status-Status}", package) == "installed"

    def in_npm(package):
        return shutil.which("npm") and Path(output("npm", "root", "-g"), package).exists()

    missing = [f"apt install {package}" for package in site.packages if not in_debian(package)]
    missing += [f"npm install -g {package}" for package in site.npm if not in_npm(package)]
    if missing:
        print(f"{site.name}: SKIPPED. It needs: {'; '.join(missing)}")
    return not missing


def start(processes, command, log, ready, **environment):
    """Starts a server, and waits until its output matches `ready`."""
    with log.open("w") as sink:
        server = subprocess.Popen(command, stdout=sink, stderr=sink, env=os.environ | environment)
    processes.callback(server.wait)
    processes.callback(server.terminate)
    deadline = time.monotonic() + 300
    while not re.search(ready, log.read_text()):
        if server.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"{command[0]} did not start:\n{log.read_text()[-1000:]}")
        time.sleep(0.2)


def temporary_folder(processes):
    folder = Path(processes.enter_context(tempfile.TemporaryDirectory(prefix="amble-sites-")))
    folder.chmod(0o755)  # Postgres runs as another user
    return folder
