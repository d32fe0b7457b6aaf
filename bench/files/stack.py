"""Starts nginx and Amble for a measurement."""

import json
import subprocess
import sys

from servers import start


def nginx(processes, scratch, servers):
    """`servers` is the inside of the http block. The log has the bytes sent for each request."""
    (scratch / "nginx.conf").write_text(f"""
        daemon off; user root; pid {scratch}/nginx.pid; error_log stderr notice; events {{}}
        http {{
            include /etc/nginx/mime.types; default_type application/octet-stream; sendfile on;
            log_format sent '$body_bytes_sent $status $request'; access_log {scratch}/access.log sent;
            {servers}
        }}""")
    start(processes, ["nginx", "-c", scratch / "nginx.conf"], scratch / "nginx.log", "start worker process")


def up(processes, scratch, launcher, *flags):
    start(processes, [launcher.absolute(), "up", *flags], scratch / "amble.log", r"(?i)\bready\b")


def amble(launcher, *arguments):
    done = subprocess.run([launcher.absolute(), *map(str, arguments), "--json"], capture_output=True, text=True)
    if not done.stdout:
        sys.exit(f"amble {arguments[0]} failed: {done.stderr}")
    return json.loads(done.stdout)
