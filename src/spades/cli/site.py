"""`spades site`: the offline app as static files."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
) -> None:
    """Write the offline app for phones, as files for any static host."""
    import gzip

    from spades.offline.site import write_site

    print("Packing the app. The first time, this fetches Pyodide and takes a minute.", flush=True)
    files = write_site(folder)
    size = sum(len(gzip.compress(content, 6)) for content in files.values())
    print(f"Wrote {len(files)} files to {folder}: {size / 1e6:.1f} MB, compressed.")
    print(f"Put them at any HTTPS address, or try them with: spades serve --site {folder}")
