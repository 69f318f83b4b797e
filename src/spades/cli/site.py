"""`spades site`: the offline app as static files."""

from pathlib import Path
from typing import Annotated

import typer

from spades.offline.meeting import PUBLIC_MEETING_POINT, PUBLIC_STUN_SERVER, read_meeting


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
    peer_server: Annotated[
        str,
        typer.Option(
            metavar="URL",
            help="The PeerJS server where phones find each other. `none` leaves their tables out.",
        ),
    ] = PUBLIC_MEETING_POINT,
    ice_server: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            help="stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or `none`. It may be repeated.",
            show_default=PUBLIC_STUN_SERVER,
        ),
    ] = None,
) -> None:
    """Write the offline app for phones, as files for any static host."""
    import gzip

    from spades.offline.site import write_site

    meeting = read_meeting(peer_server, ice_server or [PUBLIC_STUN_SERVER])
    print("Packing the app. The first time, this fetches Pyodide and takes a minute.", flush=True)
    files = write_site(folder, meeting)
    size = sum(len(gzip.compress(content, 6)) for content in files.values())
    print(f"Wrote {len(files)} files to {folder}: {size / 1e6:.1f} MB, compressed.")
    print(f"Put them at any HTTPS address, or try them with: spades serve --site {folder}")
