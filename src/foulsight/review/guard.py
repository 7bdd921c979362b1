"""Keeping other web pages out. Any site open in the user's browser can send requests to a loopback port."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
MOST_BODY_BYTES = 1 << 20  # of any request but a video's
VIDEO_PATH = "/api/video"
ALWAYS_SENT = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page carries the rest of its policy
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(ALWAYS_SENT)
            await send(message)

        refusal = self._refusal(Headers(scope=scope), scope["path"])
        await (refusal or self.app)(scope, receive, send_marked)

    def _refusal(self, headers: Headers, path: str) -> PlainTextResponse | None:
        host = headers.get("host", "").lower()
        if host not in self.hosts:  # a site can point its own name at this machine
            return PlainTextResponse(f"foulsight answers only as {HOST} or localhost.", 403)
        # A <video> or <img> on another site sends no Origin, but the browser still says where it came from.
        ours = headers.get("origin", f"http://{host}") == f"http://{host}"
        if not ours or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return PlainTextResponse("foulsight answers only its own page. Type its address into the browser.", 403)
        too_long = "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MOST_BODY_BYTES
        if too_long and path != VIDEO_PATH:
            return PlainTextResponse("A request must state its length, of 1 MB at most.", 413)
        return None
