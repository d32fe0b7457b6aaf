"""The pods of k8s/standalone on Podman, with the fetchers replaced one by one under a run."""

import json
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import sites
from client import Client, listed, seed
from engine import CACHE, Podman
from kubelet import NETWORK, Pod
from shell import ROOT, check, require_programs, say
from shell import run as run_program


def manifests():
    """kubectl turns the YAML into one JSON object after another, and needs no server for that."""
    text = run_program("kustomize", "build", ROOT / "k8s/standalone")
    text += "\n---\n" + run_program("sh", ROOT / "k8s/standalone/new-secret.sh")
    objects = run_program("kubectl", "annotate", "--local", "--filename=-", "--output=json", "checked=yes", input=text)
    return [json.loads(each) for each in re.split(r"(?m)^(?=\{)", objects) if each]


def run(engine):
    if not isinstance(engine, Podman):
        return say("skipped: only Podman can run a pod without a cluster")
    require_programs("kustomize", "kubectl")
    resources = manifests()
    named = lambda *kinds: {each["metadata"]["name"]: each for each in resources if each["kind"] in kinds}
    workloads = named("Deployment", "StatefulSet")
    sources = {name: each.get("data") or each["stringData"] for name, each in named("ConfigMap", "Secret").items()}
    engine("network", "create", f"--subnet={sites.SUBNET}", f"--gateway={sites.ADDRESS}", NETWORK)

    with sites.Sites() as served, tempfile.TemporaryDirectory(dir=CACHE / "tmp") as folder:
        pods = {}

        def start(*names):
            for name in names:
                pods[name] = Pod(engine, Path(folder), workloads[name.split("-")[0]], name, sources)
            engine.pin_bridges()
            with ThreadPoolExecutor(len(names)) as threads:
                seconds = dict(zip(names, threads.map(lambda name: pods[name].await_readiness(), names)))
            for name in names:
                pods[name].check_confinement()
            return seconds

        try:
            exercise(start, pods, served, sources["amble"]["token"])
        finally:
            for pod in pods.values():
                engine.keep_log(pod.container)
            engine("pod", "rm", "--all", "--force", "--time=0")


def exercise(start, pods, served, token):
    # As many frontiers and fetchers as the manifests start with. One reveal is enough, since it keeps no state.
    ready = start("postgres", "store", "kafka") | start("frontier-1", "frontier-2", "fetcher-1", "fetcher-2", "reveal-1")
    say("ready by their probes after: " + ", ".join(f"{name} {seconds:.0f} s" for name, seconds in ready.items()))
    say("each runs as its user, on a read-only root, with no capabilities and under seccomp")
    psql = lambda: ["podman", "exec", pods["postgres"].container, "psql", "--username=amble"]
    client = Client(lambda: f"http://{pods['frontier-1'].address}:8080", token, psql)
    client.await_fetchers(2)
    client.check_doctor()
    client.http("/api/runs", seed("pages"))
    client.http("/api/runs", seed("scripted"))
    served.await_progress(sites.PAGE_HOSTS)

    # As a Deployment does it: the old pod gets SIGTERM as soon as the new one is ready.
    starts, drains = [], []
    for old, new in (("fetcher-1", "fetcher-3"), ("fetcher-2", "fetcher-4")):
        starts += start(new).values()
        check(not pods[old].was_unhealthy, f"{old} failed its liveness probe")
        drains.append(pods.pop(old).delete())
    client.await_fetchers(2)
    served.await_progress(sites.PAGE_HOSTS)
    say(f"rolling update: new fetchers ready in {listed(starts)}, old ones drained in {listed(drains)}")
    served.stop_growing()

    client.await_verdicts("pages", "scripted")
    client.check_nothing_lost(served)
    for pod in pods.values():
        check(not pod.was_unhealthy, f"{pod.name} failed its liveness probe")
    served.judge()
