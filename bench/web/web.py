"""Many hosts behind one nginx, with TLS, gzip, latency, and pages of the real web's size."""

import gzip
import random
import subprocess
from pathlib import Path

from servers import start

PAGES = 400  # more than a crawler that keeps its distance reaches on one host
MENU_LINKS = NEW_LINKS = 75
PAGE_BYTES = 100_000


def page(number, words, draw):
    def text(count):
        return " ".join(draw.choices(words, k=count))

    menu = "".join(f'<li class="menu-item"><a href="/p/{n}" class="menu-link">Section {n}</a></li>' for n in range(MENU_LINKS))
    first = (number + 1) * NEW_LINKS
    cards = "".join(
        f'<article class="card card-{n % 3}"><h2 class="card-title"><a href="/p/{n}">{text(5)}</a></h2>'
        f'<div class="meta"><span class="by">{text(2)}</span> <time>2024-05-{n % 28 + 1:02}</time></div>'
        f'<div class="body"><p>{text(40)} <em>{text(3)}</em></p><p>{text(30)}</p></div></article>'
        for n in range(first, first + NEW_LINKS))
    markup = (f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{text(4)}</title>'
              f'<style>{"".join(f".c{n}{{margin:{n}px;color:#{n:03}}}" for n in range(400))}</style></head>'
              f"<body><header><nav><ul>{menu}</ul></nav></header><main>{cards}</main><footer>{text(30)}</footer>")
    data = text(PAGE_BYTES // 4)[: PAGE_BYTES - len(markup)]
    return f'{markup}<script type="application/json">"{data}"</script></body></html>'.encode()


def write_pages(folder):
    words = [word for word in Path("/usr/share/common-licenses/GPL-3").read_text().split() if word.isalpha()]
    draw = random.Random(1)
    (folder / "p").mkdir(parents=True)
    for number in range(PAGES):
        (folder / f"p/{number}.gz").write_bytes(gzip.compress(page(number, words, draw), 6))
    (folder / "robots.txt").write_text("User-agent: *\nDisallow: /private/\n")


def serve(processes, scratch, count):
    """Each host has a domain and an address of its own. Returns the seeds. It needs a mount namespace."""
    names = {f"site{n}.test": f"127.1.{n // 250}.{n % 250 + 1}" for n in range(count)}
    (scratch / "hosts").write_text(f"127.0.0.1 localhost {Path('/proc/sys/kernel/hostname').read_text()}"
                                   + "".join(f"{address} {name}\n" for name, address in names.items()))
    write_pages(scratch / "www")
    for command in ("mount --bind hosts /etc/hosts",
                    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=bench -addext subjectAltName=DNS:*.test -keyout key.pem -out cert.pem",
                    "keytool -importcert -noprompt -file cert.pem -keystore trust.p12 -storepass public"):
        subprocess.run(command.split(), cwd=scratch, check=True, capture_output=True)
    (scratch / "nginx.conf").write_text(f"""
        load_module /usr/lib/nginx/modules/ngx_http_echo_module.so;
        daemon off; user root; pid {scratch}/nginx.pid; error_log stderr notice;
        worker_rlimit_nofile 16384; events {{ worker_connections 16000; }}
        http {{
            log_format pages '$msec $status $host$request_uri'; access_log {scratch}/access.log pages;
            split_clients $host$request_uri $latency {{ 25% 0.05; 25% 0.1; 25% 0.15; * 0.2; }}
            server {{
                listen 443 ssl backlog=4096; root {scratch}/www; default_type text/html; charset utf-8;
                ssl_certificate {scratch}/cert.pem; ssl_certificate_key {scratch}/key.pem; ssl_protocols TLSv1.2 TLSv1.3;
                location /p/ {{ echo_sleep $latency; echo_exec @page; }}
                location @page {{ gzip_static always; gunzip on; }}
                location / {{ default_type text/plain; log_not_found off; }}
            }}
        }}""")
    start(processes, ["nginx", "-c", scratch / "nginx.conf"], scratch / "nginx.log", "start worker process")
    return [f"https://{name}/p/0" for name in names]
