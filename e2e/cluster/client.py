"""An installation as a team's own programs see it: through kcat, psql and HTTP."""

import hashlib
import json
import os
import re
import time
import urllib.request

import sites
from shell import check, run, say, wait_for

HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# What each service gets beyond its own settings.
VARIABLES = {"AMBLE_ALLOW_NET": f"{sites.ADDRESS}/32", "AWS_EC2_METADATA_DISABLED": "true"}
if os.cpu_count() <= 2:  # as the launcher does: here the optimising compilers of six JVMs would take most of the time
    VARIABLES["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1"
JOBS = {
    "pages": {"kind": "pages", "seeds": [sites.url(host) for host in sites.PAGE_HOSTS]},
    "gallery": {"kind": "images", "seeds": [sites.url(sites.GALLERY_HOST)], "limit": 10000, "render": "never"},
    "scripted": {"kind": "images", "seeds": [sites.url(sites.SCRIPTED_HOST)]},
}


def answers(address, timeout=5):
    try:
        return HTTP.open(address, timeout=timeout).status == 200
    except OSError:
        return False


def seed(name):
    return json.dumps({**JOBS[name], "requestId": name})


class Client:
    """`api` gives the address of a frontier, and `psql` the command that reaches the database."""

    def __init__(self, api, token, psql):
        self._api, self._token, self._psql = api, token, psql

    def http(self, path, body=None):
        request = urllib.request.Request(self._api() + path, body and body.encode(), {"Authorization": f"Bearer {self._token}"})
        return HTTP.open(request, timeout=60).read()

    def sql(self, query):
        return [line.split("\t") for line in run(*self._psql(), "-At", "-F", "\t", "-c", query).splitlines()]

    def await_fetchers(self, count):
        query = "select count(distinct owner) from lease where expires_at > now() having count(*) = 12"
        wait_for(f"{count} fetchers to share the partitions", lambda: self.sql(query) == [[str(count)]], pause=2)

    def await_verdicts(self, *names):
        query = "select request_id, status, skipped, alerts from history.runs where ended_at is not null"
        wait_for("the runs to end", lambda: len(self.sql(query)) == len(names), pause=2)
        for name, status, skipped, alerts in self.sql(query):
            check((status, skipped) == ("complete", "0"), f"the run {name} is {status}, and skipped {skipped}: {alerts}")

    def check_nothing_lost(self, served):
        """Each page and original that the sites offered is one item, whose body is what was served."""
        items = self.sql("select id, url from history.items")
        saved = sorted(url for _, url in items)
        check(saved == sorted(served.offered), f"lost or saved twice: {set(saved) ^ served.offered or saved}")
        for item, url in items:
            digest = hashlib.sha256(self.http(f"/api/items/{item}/body")).hexdigest()
            check(digest in served.digests[url], f"the body of {url} is not what the site sent")
        say(f"history: all {len(items)} pages and pictures saved once, with the bytes that were served")

    def check_doctor(self):
        checks = json.loads(self.http("/api/doctor"))["checks"]
        check(all(each["status"] == "ok" for each in checks), f"the doctor says: {checks}")
        say("doctor: " + ", ".join(each["name"] for each in checks) + " ok")


def seconds_to_start(engine, container):
    """By the service's own account."""
    started = re.findall(r"Started \w+ in [\d.]+ seconds \(process running for ([\d.]+)\)", engine("logs", container))
    return float(started[0])


def stop(engine, container, grace):
    """Sends SIGTERM, and returns how long the service took to drain."""
    asked = time.monotonic()
    engine("stop", f"--time={grace}", container)
    seconds = time.monotonic() - asked
    status = engine.inspect(container)["State"]["ExitCode"]
    engine.keep_log(container)
    check(status == 143, f"a service ended with {status} after {seconds:.0f} s, and not by its own shutdown")
    return seconds


def listed(seconds):
    return ", ".join(f"{each:.0f}" for each in seconds) + " s"
