"""Builds Amble's images, and runs them under Compose, as pods and through an upgrade. See docs/cluster-tests.md."""

import argparse
import os
import subprocess
import sys
import time

import compose
import images
import maven
import pods
import stand_ins
import upgrade
from engine import LOGS, Docker, Podman
from shell import Failure, say

# Each step: what it does with the machine's network, to fetch packages, and what it then does without.
STEPS = {
    "stand-ins": (stand_ins.make, None),
    "images": (images.build, None),
    "compose": (images.require, compose.run),
    "pods": (images.require, pods.run),
    "upgrade": (images.require_with_release, upgrade.run),
    "testcontainers": (maven.prepare_with_images, maven.run_on_containers),
    "own-services": (maven.prepare, maven.run_on_own_services),
}


def parse_arguments():
    parser = argparse.ArgumentParser(prog=".ci/cluster", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help="all by default: " + ", ".join(STEPS))
    parser.add_argument("--docker", action="store_true", help="use Docker and the real images, not Podman and stand-ins")
    parser.add_argument("--phase", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for step in set(arguments.steps) - set(STEPS):
        parser.error(f"there is no step {step}; choose from {', '.join(STEPS)}")
    return arguments


def run_phase(engine, step, phase):
    try:
        with engine.session(step, offline=phase == 1):
            STEPS[step][phase](engine)
    except Failure as failure:
        sys.exit(f"  {failure}")


def run_step(engine, step):
    """Each phase is a process of its own, so that it can have its own namespaces."""
    say(f"== {step}", indent="")
    began = time.monotonic()
    again = [sys.executable, "-B", __file__, step] + ["--docker"] * isinstance(engine, Docker)
    passed = all(
        subprocess.call(engine.isolated(again + [f"--phase={phase}"], offline=phase == 1)) == 0
        for phase, work in enumerate(STEPS[step])
        if work
    )
    verdict = "passed" if passed else f"FAILED (logs: {LOGS / step})"
    say(f"{step} {verdict} in {time.monotonic() - began:.0f} s")
    return passed


def main():
    arguments = parse_arguments()
    os.environ.update(LC_ALL="C.UTF-8", AWS_EC2_METADATA_DISABLED="true")
    os.environ["PATH"] += ":/opt/amble-tools/bin:/usr/sbin"
    engine = Docker() if arguments.docker else Podman()
    if arguments.phase is not None:
        return run_phase(engine, arguments.steps[0], arguments.phase)
    try:
        with engine.reserved():
            failed = [step for step in arguments.steps or STEPS if not run_step(engine, step)]
    except Failure as failure:
        sys.exit(str(failure))
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
