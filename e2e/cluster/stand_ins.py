"""Local images under the names of the ones that the project uses, for a machine that cannot pull any."""

import re
import shutil
from pathlib import Path

from engine import CACHE, Docker
from shell import HERE, ROOT, require_programs, run, run_logged, say

SOURCE = HERE / "stand-ins"
CONTEXT = CACHE / "stand-ins"
MAVEN = "3.9.9"


def names():
    """By the stage of the Containerfile that stands in for each."""
    text = (ROOT / "Dockerfile").read_text() + (ROOT / "docker-compose.yml").read_text()
    images = ["debian", "maven", "apache/kafka", "postgres", "chrislusf/seaweedfs"]
    return {image.split("/")[-1]: re.search(rf"(?:FROM|image:) ({image}:\S+)", text)[1] for image in images}


def make(engine):
    if isinstance(engine, Docker):
        return say("Docker pulls the real images")
    require_programs("debootstrap", "micromamba", "mvn", "weed")
    log = engine.logs / "stand-ins.log"
    images = names()
    if not engine.has_image("localhost/debootstrap"):
        import_debian(engine, log)
    gather(images, log)
    for stage, name in images.items():
        full_name = "docker.io/" + (name if "/" in name else "library/" + name)
        run_logged(log, "podman", "build", *engine.build_options, f"--target={stage}", f"--tag={full_name}", CONTEXT)
    say("stand-ins for " + ", ".join(images.values()))
    say("with SeaweedFS " + run("weed", "version").split()[2])


def require(engine):
    if not isinstance(engine, Docker) and not all(map(engine.has_image, names().values())):
        make(engine)


def import_debian(engine, log):
    system, archive = CACHE / "debian", CACHE / "debian.tar"
    if not (system / "etc/debian_version").exists():
        run_logged(log, "debootstrap", "--variant=minbase", "bookworm", system)
    # What Debian's slim image leaves out.
    slim = ["./usr/share/doc/*", "./usr/share/man/*", "./usr/share/locale/*", "./var/cache/apt/*", "./var/lib/apt/lists/*"]
    run("tar", "-cf", archive, "-C", system, *(f"--exclude={pattern}" for pattern in slim), ".")
    engine("import", archive, "localhost/debootstrap")
    archive.unlink()
    shutil.rmtree(system)


def gather(images, log):
    """Puts the programs into the build's context. Each is fetched once for each version."""
    shutil.copytree(SOURCE, CONTEXT, dirs_exist_ok=True)
    kafka, postgres = (images[name].split(":")[1] for name in ("kafka", "postgres"))
    maven = ["mvn", "-B", f"--file={CONTEXT}/kafka-libraries.xml", f"-Dkafka.version={kafka}"]
    libraries = ["dependency:copy-dependencies", "-DincludeScope=runtime"]
    fetch("kafka", kafka, lambda into: run_logged(log, *maven, *libraries, f"-DoutputDirectory={into}"))
    artifact = f"-Dartifact=org.apache.maven:apache-maven:{MAVEN}:tar.gz:bin"
    fetch("maven", MAVEN, lambda into: run_logged(log, *maven, "dependency:copy", artifact, f"-DoutputDirectory={into}"))
    conda = ["micromamba", "create", "-q", "-y", "-c", "conda-forge", "--relocate-prefix=/usr/lib/postgresql"]
    fetch("postgres", postgres, lambda into: run_logged(log, *conda, "-p", into, f"postgresql={postgres}"))
    shutil.copy2(shutil.which("weed"), CONTEXT / "weed")
    # The build reaches Maven's repository as this machine does, perhaps through a proxy with a CA of its own.
    shutil.copy2(Path(shutil.which("javac")).resolve().parents[1] / "lib/security/cacerts", CONTEXT / "cacerts")


def fetch(name, version, download):
    folder, mark = CONTEXT / name, CONTEXT / f"{name}-{version}.done"
    if not mark.exists():
        shutil.rmtree(folder, ignore_errors=True)
        download(folder)
        mark.touch()
