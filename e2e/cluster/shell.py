"""Running programs, waiting and reporting."""

import shutil
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PATIENCE = 600  # seconds; nothing that passes waits this long


class Failure(Exception):
    """Ends a step. The message is for the person who ran it."""


def say(text, indent="  "):
    print(indent + text, flush=True)


def check(condition, message):
    if not condition:
        raise Failure(message)


def require_programs(*names):
    missing = [name for name in names if not shutil.which(name)]
    check(not missing, f"Install {', '.join(missing)}; docs/cluster-tests.md says where from.")


def run(*command, **options):
    """Returns the standard output of a command that must succeed."""
    command = [str(word) for word in command]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    check(done.returncode == 0, f"`{' '.join(command)[:300]}` failed: {(done.stdout + done.stderr)[-2000:]}")
    return done.stdout.strip()


def run_logged(log, *command, **options):
    """For a long command, whose output goes to a file as it comes."""
    with open(log, "a") as out:
        status = subprocess.call([str(word) for word in command], stdout=out, stderr=out, **options)
    check(status == 0, f"{command[0]} failed; {log} ends:\n{log.read_text(errors='replace')[-2000:]}")


def succeeds(*command):
    return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0


def wait_for(what, answer, pause=0.5):
    """Returns the first answer that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (result := answer()):
        check(time.monotonic() < deadline, f"waited {PATIENCE} s for {what}")
        time.sleep(pause)
    return result
