"""What Kubernetes does for a pod and `podman kube play` does not: controllers, volumes, variables and probes."""

import copy
import json
import os
import socket
import threading
import time

import sites
from client import VARIABLES, answers, stop
from shell import check, succeeds

NETWORK = "amble-pods"
PROBES = ("startupProbe", "readinessProbe", "livenessProbe")


class Pod:
    """One replica of a Deployment or StatefulSet. Its name is its name in DNS, so it stands for a Service too."""

    def __init__(self, engine, folder, workload, name, sources):
        self._engine, self.name = engine, name
        self._spec = spec = copy.deepcopy(workload["spec"]["template"]["spec"])
        [self._container] = spec["containers"]
        self.container = f"{name}-{self._container['name']}"
        self._probes = {kind: self._container.pop(kind) for kind in PROBES}
        # Podman would publish them, and two replicas would collide.
        self._ports = {port["name"]: port["containerPort"] for port in self._container.pop("ports")}
        self._stopping = threading.Event()
        self.was_unhealthy = False

        self._resolve_variables(sources)
        claims = [{"name": claim["metadata"]["name"]} for claim in workload["spec"].get("volumeClaimTemplates", [])]
        spec["volumes"] = [self._folder_for(volume, folder / name) for volume in spec["volumes"] + claims]
        spec["hostAliases"] = [{"ip": sites.ADDRESS, "hostnames": sites.HOSTS}]
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}
        engine("kube", "play", f"--network={NETWORK}", "-", input=json.dumps(pod))
        self._started_at = time.monotonic()
        infra = json.loads(engine("pod", "inspect", name))["InfraContainerID"]
        self.address = engine.inspect(infra)["NetworkSettings"]["Networks"][NETWORK]["IPAddress"]

    def _resolve_variables(self, sources):
        variables = dict(VARIABLES)
        for source in self._container.pop("envFrom", []):
            [reference] = source.values()
            variables.update(sources.get(reference["name"], {}) if reference.get("optional") else sources[reference["name"]])
        for variable in self._container.get("env", []):
            key = variable.get("valueFrom", {}).get("secretKeyRef")
            variables[variable["name"]] = sources[key["name"]][key["key"]] if key else variable["value"]
        self._container["env"] = [{"name": name, "value": value} for name, value in variables.items()]

    def _folder_for(self, volume, parent):
        """Empty, and root's: Podman's own volumes would take the owner and the files that the image has there."""
        folder = parent / volume["name"]
        folder.mkdir(parents=True)
        os.chown(folder, 0, self._spec["securityContext"].get("fsGroup", 0))
        folder.chmod(0o2777 if "emptyDir" in volume else 0o2775)
        return {"name": volume["name"], "hostPath": {"path": str(folder), "type": "Directory"}}

    def await_readiness(self):
        """Returns the seconds since it was started. From then on its liveness is probed."""
        startup = self._probes["startupProbe"]
        allowed = startup.get("periodSeconds", 10) * startup["failureThreshold"]
        for probe in (startup, self._probes["readinessProbe"]):
            while not self._passes(probe):
                check(time.monotonic() - self._started_at < allowed, f"{self.name} was not ready in {allowed} s")
                check(self._engine.inspect(self.container)["State"]["Running"], f"{self.name} ended as it started")
                time.sleep(1)
        threading.Thread(target=self._watch, daemon=True).start()
        return time.monotonic() - self._started_at

    def _watch(self):
        probe, failures = self._probes["livenessProbe"], 0
        while not self._stopping.wait(probe.get("periodSeconds", 10)):
            failures = 0 if self._passes(probe) else failures + 1
            self.was_unhealthy |= failures >= probe.get("failureThreshold", 3)

    def _passes(self, probe):
        timeout = probe.get("timeoutSeconds", 1)
        if "exec" in probe:
            return succeeds("podman", "exec", self.container, *probe["exec"]["command"])
        if "httpGet" in probe:
            return answers(f"http://{self.address}:{self._ports[probe['httpGet']['port']]}{probe['httpGet']['path']}", timeout)
        try:
            socket.create_connection((self.address, self._ports[probe["tcpSocket"]["port"]]), timeout).close()
            return True
        except OSError:
            return False

    def check_confinement(self):
        """That Podman applied the security context, as the process itself sees it."""
        lines = self._engine("exec", self.container, "cat", "/proc/1/status", "/proc/1/mounts").splitlines()
        seen = {line.split()[0]: line.split()[1] for line in lines if len(line.split()) > 1}
        user = str(self._spec["securityContext"]["runAsUser"])
        wanted = {"Uid:": user, "CapBnd:": "0" * 16, "NoNewPrivs:": "1", "Seccomp:": "2"}
        check(wanted.items() <= seen.items(), f"{self.name} runs with { {key: seen[key] for key in wanted} }")
        check(any(line.startswith("overlay / overlay ro,") for line in lines), f"{self.name} can write to its root")

    def delete(self):
        """Returns how long it took to drain."""
        self._stopping.set()
        seconds = stop(self._engine, self.container, self._spec["terminationGracePeriodSeconds"])
        self._engine("pod", "rm", "--force", "--time=0", self.name)
        return seconds
