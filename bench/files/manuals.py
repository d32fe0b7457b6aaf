"""Copies manuals from Debian with Amble and with wget, and opens the copies in Chromium."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from stack import amble, nginx, up

MANUALS = {
    "python3.11-doc": "/usr/share/doc/python3.11/html",
    "debian-handbook": "/usr/share/doc/debian-handbook/html/ko-KR",
}
PAGES_OPENED = 40


class References(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = set()
        self.feed(page.read_text(errors="replace"))

    def handle_starttag(self, tag, attributes):
        self.found.update(value for name, value in attributes if name in ("href", "src") and value)


def broken_links(pages):
    """The files that relative links name, and that are not there."""
    addresses = ((page, urlsplit(link)) for page in pages for link in References(page).found)
    targets = {os.path.normpath(page.parent / unquote(link.path)) for page, link in addresses if link.path and not link.scheme and not link.netloc}
    return [target for target in targets if not os.path.exists(target)]


def failed_requests(pages, profile):
    """Opens each page through the DevTools pipe, and gives the URLs that could not be loaded."""
    command = ('exec chromium --headless --no-sandbox --disable-gpu --remote-debugging-pipe --user-data-dir="$0" about:blank'
               " 3<&0 4>&1 </dev/null >/dev/null 2>&1")
    with subprocess.Popen(["sh", "-c", command, profile], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as browser:
        urls, failed, unread = {}, set(), b""

        def call(method, until, session=None, **params):
            nonlocal unread
            browser.stdin.write(json.dumps({"id": 1, "method": method, "params": params} | ({"sessionId": session} if session else {})).encode() + b"\0")
            while True:
                while b"\0" not in unread:
                    unread += browser.stdout.read(65536) or exit("Chromium ended")
                text, unread = unread.split(b"\0", 1)
                message = json.loads(text)
                if message.get("method") == "Network.requestWillBeSent":
                    urls[message["params"]["requestId"]] = message["params"]["request"]["url"]
                if message.get("method") == "Network.loadingFailed" and not message["params"].get("canceled"):
                    failed.add(urls.get(message["params"]["requestId"]))
                if message.get("method", "answer") == until:
                    return message.get("result")

        target = call("Target.createTarget", "answer", url="about:blank")["targetId"]
        session = call("Target.attachToTarget", "answer", targetId=target, flatten=True)["sessionId"]
        call("Network.enable", "answer", session)
        call("Page.enable", "answer", session)
        for page in pages:
            call("Page.navigate", "Page.loadEventFired", session, url=page.as_uri())
        call("Browser.close", "answer")
    return failed


def report(name, copy, scratch):
    files = [file for file in copy.rglob("*") if file.is_file() and not file.name.startswith(".")]
    pages = sorted(file for file in files if file.suffix == ".html")
    opened = pages[:: max(1, len(pages) // PAGES_OPENED)]
    broken, failed = broken_links(pages), failed_requests(opened, scratch / "profile")
    unportable = [file for file in files if set(file.name) & set(':*?"<>|')]
    print(f"{name}: {len(pages)} pages, {len(files) - len(pages)} other files, {len(unportable)} names that Windows refuses,"
          f" {len(broken)} broken links {broken[:3]}; {len(failed)} failed requests on {len(opened)} pages {sorted(failed)[:5]}", flush=True)


def measure(arguments, scratch, processes):
    if missing := [package for package, folder in MANUALS.items() if not Path(folder).exists()]:
        exit(f"This needs: apt install {' '.join(missing)}")
    hosts = {name: f"127.0.0.{number}" for number, name in enumerate(MANUALS, 2)}
    nginx(processes, scratch, "".join(f"server {{ listen {hosts[name]}:80; root {MANUALS[name]}; }}" for name in MANUALS))
    up(processes, scratch, arguments.amble)

    def copy(name):
        run = amble(arguments.amble, "pages", f"http://{hosts[name]}/", "--assets", "--multiplier", 0.5)
        amble(arguments.amble, "export", run["run"], "--format", "site", "--out", scratch / name)
        subprocess.run(["wget", "-mkpq", "-P", scratch / "wget", f"http://{hosts[name]}/"])
        return run

    with ThreadPoolExecutor() as pool:
        for name, run in zip(MANUALS, list(pool.map(copy, MANUALS))):
            print(f"{name}: {run['status']} in {run['seconds']:.0f} s, {run['skipped']} skipped, left out {run['leftOut']}")
            report("  Amble", scratch / name, scratch)
            report("  wget -mkp", scratch / "wget" / hosts[name], scratch)
