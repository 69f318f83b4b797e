"""Where the server listens, and the addresses by which people reach it."""

import ipaddress
import socket
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import SplitResult, urlsplit

from spades.rules.errors import SpadesError

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Site:
    """A listening address, and the public one of a proxy in front of it."""

    host: str
    port: int
    public_origin: str | None = None

    @property
    def local_origin(self) -> str:
        """The address for a browser on this machine.

        A browser keeps cookies for each host name, so this is the name that plain `spades` opens.
        """
        return self._origin("127.0.0.1" if self.host in EVERY_ADDRESS else self.host)

    @cached_property
    def invite_origin(self) -> str | None:
        """The address for other people, if they can reach this server at all."""
        if self.public_origin or self.host in LOOPBACK_NAMES:
            return self.public_origin
        host = _home_network_address() if self.host in EVERY_ADDRESS else self.host
        return self._origin(host) if host else None

    @cached_property
    def host_names(self) -> frozenset[str]:
        """The names that a request may be addressed to, besides the address that it came in on."""
        names = {*LOOPBACK_NAMES, self.host.lower()}
        if self.public_origin:
            names.add(urlsplit(self.public_origin).hostname or "")
        if self.host not in LOOPBACK_NAMES:
            machine = socket.gethostname().lower()
            names |= {machine, machine.partition(".")[0] + ".local"}
        return frozenset(names)

    def is_behind_tls(self, host: str) -> bool:
        """Whether a request's `Host` is the public HTTPS one. A proxy may leave out its port."""
        public = urlsplit(self.public_origin or "")
        return public.scheme == "https" and host.lower() in (public.netloc, public.hostname)

    def _origin(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def read_public_url(text: str) -> str:
    """A public URL as browsers write its origin: lower case, with no default port or slash."""
    url = split_url(text.strip().lower())
    if not (url and url.scheme in ("http", "https") and url.hostname) or url.username:
        raise SpadesError(f"--public-url {text}: write an address like https://spades.example.org")
    if url.path.strip("/") or url.query or url.fragment:
        raise SpadesError(f"--public-url {text}: Spades needs a host to itself, with no path")
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"


def plain_address(address: str) -> str:
    """An address as people write it. A socket on `::` gives IPv4 ones as `::ffff:192.0.2.1`."""
    return address.removeprefix("::ffff:") if "." in address else address


def split_url(text: str) -> SplitResult | None:
    """A URL's parts, or None if its host or port is malformed."""
    try:
        url = urlsplit(text)
        _ = url.port
    except ValueError:
        return None
    return url


def _home_network_address() -> str | None:
    import psutil

    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = [
        ipaddress.IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    usable = [a for a in addresses if not (a.is_loopback or a.is_link_local)]
    # Home routers hand out 192.168.x.x or 10.x.x.x, while containers' bridges take 172.x.x.x.
    ranks = {192: 0, 10: 1}
    return str(min(usable, key=lambda a: ranks.get(a.packed[0], 2))) if usable else None
