"""The three images, from the checkout's Dockerfile and from the release's."""

import os
import re
import shutil
import time

import stand_ins
from engine import CACHE
from shell import ROOT, run, run_logged, say

SERVICES = ["frontier", "fetcher", "reveal"]
VERSION = re.search(r"amble/frontier:(\S+)", (ROOT / "docker-compose.yml").read_text())[1]
RELEASE = re.search(r"release=(\w{7})", (ROOT / ".ci/compat").read_text())[1]


def build(engine, source=ROOT, tag=VERSION):
    stand_ins.require(engine)
    for service in SERVICES:
        began = time.monotonic()
        name = f"amble/{service}:{tag}"
        command = [engine.program, "build", *engine.build_options, f"--target={service}", f"--tag=docker.io/{name}", source]
        # Podman keeps the Dockerfile's cache of Maven's downloads in the temporary folder.
        run_logged(engine.logs / f"build-{tag}.log", *command, env={**os.environ, "TMPDIR": str(CACHE / "tmp")})
        size = int(engine("image", "inspect", "--format={{.Size}}", name))
        say(f"{name}: {size / 1e6:.0f} MB unpacked, built in {time.monotonic() - began:.0f} s")


def require(engine):
    """Images that exist are used as they are. The step `images` renews them."""
    stand_ins.require(engine)
    if not all(engine.has_image(f"amble/{service}:{VERSION}") for service in SERVICES):
        build(engine)


def require_with_release(engine):
    if not all(engine.has_image(f"amble/{service}:{RELEASE}") for service in SERVICES):
        source = CACHE / "release"
        source.mkdir(exist_ok=True)
        run("git", "-C", ROOT, "archive", f"--output={source}/source.tar", RELEASE)
        run("tar", "-xf", "source.tar", cwd=source)
        shutil.copy(ROOT / ".dockerignore", source)  # Podman cannot follow the release's
        build(engine, source, RELEASE)
        shutil.rmtree(source)
    require(engine)
