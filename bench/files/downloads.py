"""One large file from nginx: beside curl, and then through two kills of its fetcher."""

import hashlib
import json
import os
import random
import subprocess
import time

from servers import start
from stack import amble, nginx, up

URL = "http://127.0.0.2/film.mp4"


def write_file(path, size):
    digest, block = hashlib.sha256(), random.randbytes(1_000_000)
    with path.open("wb") as file:
        for number in range(size // len(block)):
            unique = number.to_bytes(8, "big") + block[8:]
            digest.update(unique)
            file.write(unique)
        os.fsync(file.fileno())
    return digest.hexdigest()


def use_seaweedfs(processes, scratch):
    key = {"name": "amble", "credentials": [{"accessKey": "amble", "secretKey": "secret"}], "actions": ["Admin", "Read", "Write", "List"]}
    (scratch / "keys.json").write_text(json.dumps({"identities": [key]}))
    (scratch / "weed").mkdir()
    command = (f"weed server -dir={scratch}/weed -ip=127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB=1000"
               f" -volume.max=40 -volume.preStopSeconds=0 -s3 -s3.config={scratch}/keys.json"
               f" -s3.localSocket={scratch}/s3.sock -filer.localSocket={scratch}/filer.sock")
    start(processes, command.split(), scratch / "weed.log", "Start Seaweed S3 API")
    os.environ.update(AMBLE_STORE="s3://bodies", AWS_ENDPOINT_URL_S3="http://127.0.0.1:8333", AWS_ACCESS_KEY_ID="amble",
                      AWS_SECRET_ACCESS_KEY="secret", AWS_EC2_METADATA_DISABLED="true")


def seconds(command):
    began = time.monotonic()
    subprocess.run(command, shell=True, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - began


def measure(arguments, scratch, processes):
    launcher, size = arguments.amble.absolute(), int(arguments.gigabytes * 1000) * 1_000_000
    (scratch / "www").mkdir()
    expected = write_file(scratch / "www/film.mp4", size)
    nginx(processes, scratch, f"server {{ listen 127.0.0.2:80; root {scratch}/www; }}")
    copy = scratch / "copy"
    print(f"curl: {seconds(f'curl -so {copy} {URL}'):.1f} s")
    copy.unlink()
    print(f"curl, sync and sha256sum: {seconds(f'curl -so {copy} {URL} && sync {copy} && sha256sum {copy}'):.1f} s")
    copy.unlink()

    if arguments.s3:
        use_seaweedfs(processes, scratch)
    os.environ["AMBLE_OPTS"] = "-Xmx512m " + os.environ.get("AMBLE_OPTS", "")
    up(processes, scratch, launcher, "--without", "fetcher")

    def fetcher():
        process = subprocess.Popen([launcher, "replica", "fetcher"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        processes.callback(process.wait)
        processes.callback(process.kill)
        return process

    def sent():
        return sum(int(line.split()[0]) for line in (scratch / "access.log").read_text().splitlines())

    def download(kills_at):
        before, running = sent(), fetcher()
        amble(launcher, "pages", "http://127.0.0.2/none", "--depth", "0")  # ends once the fetcher is at work
        job = scratch / "job.yaml"
        job.write_text(f"{{kind: files, seeds: ['{URL}'], maxSize: 5GB, multiplier: 0.5}}")
        run = amble(launcher, "run", job, "--detach")["run"]
        for share in kills_at:
            while sent() - before < share * size:
                time.sleep(0.1)
            time.sleep(1)
            running.kill()
            running = fetcher()
        summary = amble(launcher, "watch", run)
        running.terminate()
        running.wait()
        out = scratch / run
        amble(launcher, "export", run, "--out", out)
        with (out / "film.mp4").open("rb") as file:
            right = hashlib.file_digest(file, "sha256").hexdigest() == expected
        (out / "film.mp4").unlink()
        amble(launcher, "delete", run, "--yes")
        print(f"Amble with {len(kills_at)} kills: {summary['status']} in {summary['seconds']:.1f} s, {summary['requests']} requests,"
              f" {(sent() - before) / size:.2f} times the size sent, hash {'right' if right else 'WRONG'}", flush=True)

    download([])
    download([0.25, 0.6])
