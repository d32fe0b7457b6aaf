"""Serves a folder on port 80 as a usual web host does, without listings: serve.py ADDRESS FOLDER"""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    extensions_map = {".webp": "image/webp"}

    def list_directory(self, path):
        self.send_error(403)


server = ThreadingHTTPServer((sys.argv[1], 80), partial(Handler, directory=sys.argv[2]))
print("started")
server.serve_forever()
