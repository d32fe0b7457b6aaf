"""The steps that are JUnit tests."""

import os
import re

import stand_ins
from engine import Podman
from shell import ROOT, check, require_programs, run_logged, say

MAVEN = ["mvn", "-B", "-ntp", "-Dquick", "-pl", "e2e", "-am", "test"]


def prepare(engine):
    """Compiles, and runs one quick test, so that Maven has all that it will need offline."""
    require_programs("mvn")
    run_logged(engine.logs / "prepare.log", *MAVEN, "-Dtest=PublicTypesTest", cwd=ROOT)


def prepare_with_images(engine):
    stand_ins.require(engine)
    prepare(engine)


def test(engine, classes):
    # Testcontainers would pull the images of its own helpers.
    helpers = {"TESTCONTAINERS_RYUK_DISABLED": "true", "TESTCONTAINERS_CHECKS_DISABLE": "true"}
    variables = helpers if isinstance(engine, Podman) else {}
    log, classes = engine.logs / "tests.log", os.environ.get("TESTS", classes)
    run_logged(log, *MAVEN, "--offline", f"-Dtest={classes}", cwd=ROOT, env={**os.environ, "CI": "true", **variables})
    output = log.read_text()
    ran = re.findall(r"Tests run: [1-9].* -- in [\w.]+\.(\w+)", output)
    check(ran, f"no test matches {classes}")
    say(re.findall(r"Tests run: .*", output)[-1] + " in " + ", ".join(sorted(ran)))
    return output


def run_on_containers(engine):
    """By default every class that uses the shared installation. The others start local stacks of their own."""
    sources = (ROOT / "e2e/src/test/java").rglob("*Test.java")
    shared = ",".join(source.stem for source in sources if "Installation.shared()" in source.read_text())
    output = test(engine, shared)
    check("run on Testcontainers" in output, "the tests did not find the engine, and used the local stack")


def run_on_own_services(engine):
    require_programs("pgbouncer", "openssl")
    test(engine, "*IT")
