"""Several sites on one address, which grow until they are told to end, and judge the spacing of what they were asked."""

import hashlib
import json
import random
import socket
import struct
import threading
import time
import zlib
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from shell import check, say, wait_for

SUBNET, ADDRESS, PORT = "10.213.0.0/24", "10.213.0.1", 8700
PAGE_HOSTS = [f"{name}.test" for name in ("alder", "birch", "cedar", "hazel")]
GALLERY_HOST, SCRIPTED_HOST = "gallery.test", "scripted.test"
HOSTS = PAGE_HOSTS + [GALLERY_HOST, SCRIPTED_HOST]

CRAWL, DETAIL, FILE = 1.5, 0.5, 0.25
SO_TIMESTAMPNS, IP_FREEBIND = 35, 15  # Linux's; Python names neither
ANSWER_TIME = 0.6  # so that a fetcher has requests in flight when it is stopped

Visit = namedtuple("Visit", "host at interval path")


def words(seed, count):
    letters = random.Random(seed)
    return ["".join(letters.choices("bdfgklmnprstvaeiou", k=7)) for _ in range(count)]


def picture(seed, width, height):
    """A PNG of 8 by 8 coloured blocks, which looks the same at every size."""
    colours = random.Random(seed)
    rows = b"".join(
        (b"\0" + b"".join(colours.randbytes(3) * (width // 8) for _ in range(8))) * (height // 8) for _ in range(8)
    )
    chunks = [b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows, 1), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def url(host, path="/"):
    return f"http://{host}:{PORT}{path}"


class Sites:
    def __init__(self):
        self.visits = []
        self.offered = set()  # the pages and originals that an answer has linked to
        self.digests = {}  # of what was served, by URL
        self._numbers = {}  # of pages, by host and path
        self._growing = True
        self._server = Server(self)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def stop_growing(self):
        self._growing = False

    def await_progress(self, hosts):
        """Returns when each host has been asked for two more pages."""
        since = len(self.visits)
        pages = lambda host: sum(visit.host == host and visit.interval == CRAWL for visit in self.visits[since:])
        wait_for("requests to every site", lambda: all(pages(host) >= 2 for host in hosts))

    def judge(self):
        """Between two starts on a host lies at least the interval of the lighter of their tiers."""
        margins, longest = [], 0
        for host in HOSTS:
            for interval in (CRAWL, DETAIL, FILE):
                starts = sorted(visit for visit in self.visits if visit.host == host and visit.interval >= interval)
                gaps = [later.at - earlier.at for earlier, later in zip(starts, starts[1:])]
                for gap, earlier, later in zip(gaps, starts, starts[1:]):
                    if gap < interval:
                        clock = time.strftime("%X", time.gmtime(later.at))
                        say(f"early at {clock}: {host}{later.path} came {gap:.3f} s after {earlier.path}, not {interval} s")
                margins += [gap - interval for gap in gaps]
                if interval == FILE and host in PAGE_HOSTS:
                    longest = max([longest, *gaps])
        early = sum(margin < 0 for margin in margins)
        repeats = len(self.visits) - len({(visit.host, visit.path) for visit in self.visits})
        say(
            f"the server: {len(self.visits)} requests, {early} early, {repeats} repeated;"
            f" closest {min(margins) * 1000:+.0f} ms from the rule, longest pause {longest:.0f} s"
        )
        check(early == 0, "a request came early")

    def answer(self, host, path):
        """Gives the interval of the path's tier, the media type and the body; or None."""
        name = path.rsplit("/", 1)[-1]
        if path.startswith(("/thumbs/", "/originals/")):
            return FILE, "image/png", picture(name, *((1200, 800) if "originals" in path else (240, 160)))
        if host == SCRIPTED_HOST:
            return self._scripted(path)
        number = 0 if path == "/" else self._numbers.get((host, path))
        if number is None:
            return None
        page = self._gallery_page(number) if host == GALLERY_HOST else self._text_page(host, number)
        return CRAWL, "text/html; charset=utf-8", page.encode()

    def _link(self, host, number):
        path = "/" + "-".join(words(f"{host}{number}", 2))
        self._numbers[host, path] = number
        return path

    def _text_page(self, host, number):
        paths = [self._link(host, number + step) for step in (1, 2, 3) if self._growing]
        self.offered.update(url(host, path) for path in paths + ["/"])
        text = words(f"text{host}{number}", 80)
        links = " ".join(f'<a href="{path}">{path[1:]}</a>' for path in paths)
        return f"<title>{text[0]}</title><main><h1>{text[0]}</h1><p>{' '.join(text)}</p>{links}</main>"

    def _gallery_page(self, number):
        name = words(f"picture{number}", 1)[0]
        self.offered.add(url(GALLERY_HOST, f"/originals/{name}.png"))
        more = f'<a rel="next" href="{self._link(GALLERY_HOST, number + 1)}">Next</a>' if self._growing else ""
        tile = f'<a href="/originals/{name}.png"><img src="/thumbs/{name}.png" width="240" height="160" alt="{name}"></a>'
        return f"<title>Gallery</title><main>{tile}</main>{more}"

    def _scripted(self, path):
        names = words("scripted", 6)
        if path == "/":
            self.offered.update(url(SCRIPTED_HOST, f"/originals/{name}.png") for name in names)
            return CRAWL, "text/html", b'<title>Gallery</title><main id="app"></main><script src="/app.js"></script>'
        if path == "/app.js":
            return FILE, "text/javascript", SCRIPT
        return (DETAIL, "application/json", json.dumps(names).encode()) if path == "/names" else None


SCRIPT = b"""fetch('/names').then(answer => answer.json()).then(names => app.innerHTML = names.map(name =>
  `<a href="/originals/${name}.png"><img src="/thumbs/${name}.png" width="240" height="160" alt="${name}"></a>`).join(''))"""


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # a full queue drops a request's packet, which then arrives 200 ms late

    def __init__(self, sites):
        self.sites = sites
        super().__init__((ADDRESS, PORT), Handler)

    def server_bind(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMPNS, 1)
        self.socket.setsockopt(socket.IPPROTO_IP, IP_FREEBIND, 1)  # the bridge gets its address later
        self.socket.bind(self.server_address)

    def handle_error(self, request, client):
        """A fetcher that stops cuts its connections."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle_one_request(self):
        # The kernel's time of arrival, which a busy machine cannot delay.
        first, stamps, _, _ = self.connection.recvmsg(1, 64, socket.MSG_PEEK)
        if first:
            seconds, nanos = struct.unpack("qq", stamps[0][2])
            self.arrived = seconds + nanos / 1e9
        super().handle_one_request()

    def do_GET(self):
        sites, host = self.server.sites, self.headers["Host"].split(":")[0]
        answer = sites.answer(host, self.path)
        interval, media_type, body = answer or (FILE, "text/plain", b"Not found")
        sites.visits.append(Visit(host, self.arrived, interval, self.path))
        sites.digests.setdefault(url(host, self.path), set()).add(hashlib.sha256(body).hexdigest())
        time.sleep(ANSWER_TIME)
        self.send_response(200 if answer else 404)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
