"""The servers by which a site's phones find and reach each other."""

import html
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from spades.rules.errors import SpadesError

PUBLIC_MEETING_POINT = "https://0.peerjs.com/"
PUBLIC_STUN_SERVER = "stun:stun.l.google.com:19302"

_HOST = r"(?:[a-z\d.-]+|\[[\da-f:]+\])(?::\d{1,5})?"
_MEETING_POINT = re.compile(
    rf"(?P<scheme>https?)://(?P<host>{_HOST})(?P<path>/[\w./~-]*)?(?P<key>\?key=[\w-]+)?",
    re.IGNORECASE,
)
_ICE_SERVER = re.compile(
    r"(?P<scheme>stuns?|turns?):(?://)?(?:(?P<user>[^:]+):(?P<password>.+)@)?"
    rf"(?P<rest>{_HOST}(?P<transport>\?transport=(?:udp|tcp))?)",
    re.IGNORECASE,
)
_LOOPBACK = re.compile(r"(localhost|127\.[\d.]+|\[::1\])(:\d+)?")


@dataclass(frozen=True)
class Meeting:
    """A PeerJS server, and STUN or TURN servers as WebRTC takes them."""

    server: str
    ice_servers: tuple[dict[str, str], ...] = ()

    @property
    def socket_origin(self) -> str:
        """What the page's security policy must allow."""
        return "ws" + "/".join(self.server.removeprefix("http").split("/")[:3])

    @property
    def tag(self) -> str:
        """What tells the page."""
        content = json.dumps({"server": self.server, "iceServers": self.ice_servers})
        return f'<meta name="spades-meeting" content="{html.escape(content)}" />'


def read_meeting(peer_server: str, ice_servers: Sequence[str]) -> Meeting | None:
    """What the options of `spades site` name. None leaves out the tables that phones host."""
    named = [text.strip() for text in ice_servers if not _is_none(text)]
    if named and len(named) < len(ice_servers):
        raise SpadesError("--ice-server none names no server, so give no other with it")
    servers = tuple(map(_ice_server, named))
    return None if _is_none(peer_server) else Meeting(_meeting_point(peer_server.strip()), servers)


def _is_none(text: str) -> bool:
    return text.strip().lower() == "none"


def _meeting_point(text: str) -> str:
    if not (found := _MEETING_POINT.fullmatch(text)):
        raise SpadesError("--peer-server takes an address such as https://example.org/, or none")
    scheme, host = found["scheme"].lower(), found["host"].lower()
    if scheme == "http" and not _LOOPBACK.fullmatch(host):
        raise SpadesError("--peer-server needs https: the app’s page may not use plain http")
    return f"{scheme}://{host}{found['path'] or '/'}{found['key'] or ''}"


def _ice_server(text: str) -> dict[str, str]:
    found = _ICE_SERVER.fullmatch(text)
    is_relay = text.lower().startswith("turn")
    if not found or is_relay != bool(found["user"]) or (found["transport"] and not is_relay):
        raise SpadesError(
            "--ice-server takes stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT, or none"
        )
    server = {"urls": f"{found['scheme']}:{found['rest']}".lower()}
    if is_relay:
        server |= {"username": unquote(found["user"]), "credential": unquote(found["password"])}
    return server
