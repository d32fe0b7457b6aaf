"""Times the dashboard's pages, and a zip of 5 GB, with runs whose items are made by SQL."""

import hashlib
import os
import re
import subprocess
import time
import urllib.request
from pathlib import Path

ROWS = """
insert into run (id, job, kind, spec, status, started_at, resumed_at, ended_at, timing)
select kind, kind, kind, '{}', 'complete', now() - interval '9 h', now(), now(), '{"seconds": 32400, "network": 9000, "wait": 23400}'
from unnest(array['images', 'records']) kind;
insert into unit (run_id, seed, host, state, saved, requests)
select id, 'http://large.test/' || id, 'large.test', 'done', :items, :items from run where id in ('images', 'records');
insert into item (id, run_id, unit_id, kind, number, url, title, file, sha256, bytes, media_type, width, height, found_by,
                  list, key, fields, unsent, unwritten)
select gen_random_uuid(), u.run_id, u.id, u.run_id, n, 'http://large.test/' || n, 'Item ' || n, n || '-picture.jpg', :'sha256', :bytes,
       'image/jpeg', 1200 + n % 500, 800, 'link', case when u.run_id = 'records' then 'items' end, n,
       case when u.run_id = 'records' then json_build_object('title', '공지 ' || md5(n::text), 'price', n * 7919::bigint % 100000) end,
       false, false
from unit u, generate_series(1, :items) n where u.host = 'large.test' order by u.id, n;
insert into record (job, id, entry_id, list, key, url, fields, item_id, first_seen_at, last_seen_at, last_changed_at)
select 'records', id, id, list, key, url, fields::jsonb, id, saved_at, saved_at, saved_at from item where run_id = 'records';
analyze;
"""

PAGES = ["", "jobs", "alerts", "hosts", "runs/images", "runs/records", "jobs/images", "jobs/records", "runs/images/why",
         "runs/images?q=599999", "runs/records?q=c4ca4238", "runs/records?sort=-price", "jobs/records?q=c4ca4238",
         "jobs/records?sort=-price"]


def status(launcher):
    printed = subprocess.run([launcher.absolute(), "status"], capture_output=True, text=True).stdout
    return dict(re.findall(r"(?m)^  (\w+) +(\S+)", printed))


def measure(arguments, scratch):
    home = Path(os.environ["AMBLE_HOME"])
    stack = status(arguments.amble)
    body = os.urandom(8400)
    sha256 = hashlib.sha256(body).hexdigest()
    (home / "bodies" / sha256[:2]).mkdir(exist_ok=True)
    (home / "bodies" / sha256[:2] / sha256).write_bytes(body)
    database = re.match(r"jdbc:(postgresql://[^?]+)", stack["SQL"])[1]
    values = [f"--set={pair}" for pair in ("ON_ERROR_STOP=1", f"items={arguments.items}", f"sha256={sha256}", f"bytes={len(body)}")]
    subprocess.run(["psql", "-q", "-U", "amble", *values, database], input=ROWS, text=True, check=True,
                   env=os.environ | {"PGPASSWORD": (home / "database-password").read_text().strip()})

    def get(path):
        token = {"Authorization": "Bearer " + (home / "token").read_text().strip()}
        return urllib.request.urlopen(urllib.request.Request(stack["API"].rstrip("/") + "/" + path, headers=token))

    def seconds(path):
        began = time.monotonic()
        get(path).read()
        return time.monotonic() - began

    for path in PAGES:
        print(f"/{path:28} {sorted(seconds(path) for _ in range(3))[1]:.2f} s", flush=True)

    began = time.monotonic()
    answer = get("api/runs/images/export?format=zip")
    size, first, end = len(answer.read(1)), time.monotonic() - began, b""
    while chunk := answer.read(1 << 20):
        size, end = size + len(chunk), end[-22:] + chunk[-22:]
    whole = end[-22:].startswith(b"PK\x05\x06")
    print(f"zip: first byte after {first:.1f} s, {size / 1e9:.2f} GB in {time.monotonic() - began:.0f} s, "
          + ("whole" if whole else "CUT SHORT"))
    return whole
