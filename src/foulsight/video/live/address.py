"""What the user's SOURCE names, how FFmpeg may open it, and what may be said of it."""

import re
import ssl
import sys
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import av
from av.container import InputContainer

from foulsight.domain.errors import InputError

OPEN_WITHIN_S, PACKET_WITHIN_S = 10.0, 20.0  # a playlist's next segment can be ten seconds away
SILENT_US = "4000000"  # a connection that carries nothing for this long has dropped
# A server chooses what FFmpeg opens next, through playlists and redirects. These lists hold no way to a local file.
_HTTP = {
    "protocol_whitelist": "http,https,httpproxy,tcp,tls,crypto",
    "format_whitelist": "mpegts,hls,mov,matroska,flv,live_flv,mpjpeg,avi,ogg,aac,mp3,ac3,eac3,webvtt",
    "rw_timeout": SILENT_US,
}
_RTSP = {"protocol_whitelist": "rtsp,rtsps,tcp,tls,udp,rtp", "rtsp_flags": "prefer_tcp", "timeout": SILENT_US}
_NETWORK = {"analyzeduration": "1000000", "tls_verify": "1"}
SCHEMES = {"http": _HTTP, "https": _HTTP, "rtsp": _RTSP, "rtsps": _RTSP}
# Cameras start at 640x480 unless asked, and on macOS at a rate that few of them have. The first that works is used.
CAMERA_MODES: tuple[dict[str, str], ...] = (
    {"video_size": "1280x720", "framerate": "30", "input_format": "mjpeg"},
    {"video_size": "1280x720", "framerate": "30"},
    {"framerate": "30"},
    {},
)
# A plain address has no use for `tls_verify`, until it redirects to a secure one.
warnings.filterwarnings("ignore", "The demuxer did not use", module=__name__)


@dataclass(frozen=True)
class Address:
    """A camera or a network stream. Only `name` may ever be shown or saved."""

    name: str
    target: str = field(repr=False)
    format: str | None = None
    modes: tuple[dict[str, str], ...] = ({},)

    def open(self) -> InputContainer:
        """Raises `av.FFmpegError`, whose `strerror` is safe to show. Its `filename` and its text are not."""
        for mode in self.modes[:-1]:
            try:
                return self._open(mode)
            except av.FFmpegError:
                continue
        return self._open(self.modes[-1])

    def _open(self, mode: dict[str, str]) -> InputContainer:
        return av.open(self.target, "r", self.format, container_options=mode, timeout=(OPEN_WITHIN_S, PACKET_WITHIN_S))


def address_of(source: str | Path, platform: str = sys.platform) -> Address | Path:
    text = str(source).strip()
    if url := re.fullmatch(r"([a-zA-Z][a-zA-Z0-9+.-]{1,15})://(.*)", text, re.DOTALL):
        return _network(url[1].lower(), url[2])
    if re.fullmatch(r"/dev/(video\d+|v4l/.+)", text):
        return _camera(text, "linux")
    if _exists(Path(source)):
        return Path(source)
    if camera := re.fullmatch(r"camera(?::(.+))?|(\d{1,2})", text):
        return _camera(camera[1] or camera[2] or "0", platform)
    if re.search(r"[@?=]|^[a-zA-Z]{2,}:", text):  # a mistyped address may hold a password too
        raise InputError("SOURCE: is no file, and no address that begins with rtsp://, rtsps://, http:// or https://.")
    return Path(source)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # too long for a name
        return False


def _network(scheme: str, rest: str) -> Address:
    """Paths and queries hold stream keys and tokens, so the name is the host alone."""
    authority, *path = re.split(r"[/?#]", rest, maxsplit=1)
    host = authority.rpartition("@")[2]
    # An unescaped / ? or # in a password makes its first half look like the host.
    sure = "@" not in "".join(path) and re.fullmatch(r"([\w.-]+|\[[\da-fA-F:.]+\])(:\d{1,5})?", host)
    name = f"{scheme}://{host if sure else '...'}"
    if scheme not in SCHEMES:
        raise InputError(f"{name}: only {', '.join(SCHEMES)} addresses can be watched. Give a file by its path.")
    if not re.fullmatch(r"(\[.*\]|[^:]+)(:\d{1,5})?", host) or re.search(r"[\x00-\x1f\ud800-\udfff]", rest):
        raise InputError(f"{name}: is not a valid address. In a password, write / ? and # as %2F, %3F and %23.")
    return Address(
        name, f"{scheme}://{rest}", "rtsp" if "rtsp" in scheme else None, (SCHEMES[scheme] | _NETWORK | _trust(),)
    )


def _trust() -> dict[str, str]:
    """On Linux, PyAV's TLS library looks for the certificate authorities only where Red Hat keeps them."""
    known = ssl.get_default_verify_paths().cafile, "/etc/ssl/certs/ca-certificates.crt"
    return next(({"ca_file": path} for path in known if sys.platform == "linux" and path and Path(path).is_file()), {})


def _camera(device: str, platform: str) -> Address:
    name = f"camera {device}"
    if platform == "darwin":
        return Address(name, f"{device}:none", "avfoundation", CAMERA_MODES[1:])
    if platform != "win32":
        return Address(name, f"/dev/video{device}" if device.isdecimal() else device, "v4l2", CAMERA_MODES)
    if device.isdecimal():  # DirectShow knows cameras by name only
        cameras = [found.name for found in av.enumerate_input_devices("dshow") if "video" in found.media_types]
        if int(device) >= len(cameras):
            raise InputError(f"{name}: no such camera. This computer has {len(cameras)}, counted from 0.")
        device = cameras[int(device)]
    return Address(name, f"video={device}", "dshow", tuple(mode | {"rtbufsize": "100M"} for mode in CAMERA_MODES[1:]))
