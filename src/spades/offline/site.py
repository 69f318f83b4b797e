"""The site's files: the server's own page, marked as offline, and all that it then loads."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

from spades.offline import archives, fetching
from spades.offline.imports import PACKAGE, device_imports, distributions_of
from spades.rules.errors import SpadesError

PAGE_FOLDER = PACKAGE / "server/static"
SERVICE_WORKER = "service-worker.js"
_OWN_FOLDERS = ("assets", "python")
"""Their files are named by content, so those of an earlier build would pile up."""

_EMPTY_ZIP = b"PK\5\6" + bytes(18)
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'"
)
_HEAD = """<head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="spades-build" content="{build}" data-pyodide="{pyodide}" data-archives="{archives}" />
    <link rel="manifest" href="./manifest.webmanifest" />"""  # noqa: E501
_PYODIDE_NOTICE = (
    f"===== Pyodide {fetching.PYODIDE} =====\n\n"
    "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and is "
    "unchanged.\nIts source is at https://github.com/pyodide/pyodide. It holds CPython, copyright "
    "the Python\nSoftware Foundation and under its licence (https://docs.python.org/3/license.html)"
    ", whose\nstandard library is shipped here without comments and without some modules.\n"
)


def write_site(folder: Path) -> dict[str, bytes]:
    """Write the site into a new or empty folder, or over an earlier site. Returns its files."""
    _check_free(folder)
    files = site_files()
    for name in _OWN_FOLDERS:
        if (folder / name).is_dir():
            shutil.rmtree(folder / name)
    # The service worker is first, to mark the folder as a site even if this is interrupted.
    for name, content in sorted(files.items(), key=lambda file: file[0] != SERVICE_WORKER):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return files


def is_site(folder: Path) -> bool:
    """Whether `write_site` wrote a folder."""
    worker = folder / SERVICE_WORKER
    return worker.is_file() and worker.read_bytes().startswith(b"const SPADES_BUILD")


def site_files() -> dict[str, bytes]:
    """Every file, by its path in the site."""
    fetching.check_tools()
    if not PAGE_FOLDER.is_dir():
        raise SpadesError("The page has not been built: run `npm run build` in web/")
    paths = sorted(path for path in PAGE_FOLDER.rglob("*") if path.is_file())
    files = {path.relative_to(PAGE_FOLDER).as_posix(): path.read_bytes() for path in paths}

    subpackages, modules = device_imports()
    distributions = distributions_of(modules)
    packed = {
        f"python/{name}-{_digest(content)[:12]}.pack": content
        for name, content in archives.pack(subpackages, modules, distributions).items()
    }
    pyodide = f"python/pyodide-{fetching.PYODIDE}/"
    files |= {pyodide + name: content for name, content in _pyodide_files().items()} | packed
    files["licences.txt"] += _licences(distributions).encode()

    build = _digest(json.dumps(_listing(files)).encode())[:16]
    head = _HEAD.format(policy=_POLICY, build=build, pyodide=pyodide, archives=" ".join(packed))
    page = files["index.html"].decode().replace('<meta charset="utf-8" />', "")
    files["index.html"] = page.replace("<head>", head).encode()
    script = files.pop(SERVICE_WORKER)
    listing = json.dumps({"id": build, "files": _listing(files)})
    return files | {SERVICE_WORKER: f"const SPADES_BUILD = {listing};\n".encode() + script}


def _pyodide_files() -> dict[str, bytes]:
    """Pyodide with no standard library and no packages, since our own archives hold those."""
    folder = fetching.pyodide()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Not every host knows that .mjs is JavaScript.
    return {
        name.replace(".mjs", ".js"): (folder / name).read_bytes() for name in fetching.PYODIDE_FILES
    } | {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": _EMPTY_ZIP}


def _check_free(folder: Path) -> None:
    if not folder.exists() or is_site(folder):
        return
    # Hidden files, such as the .git of a branch for Pages, are left as they are.
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise SpadesError(f"{folder} holds other files: give a new or empty folder")


def _listing(files: Mapping[str, bytes]) -> dict[str, dict[str, str | int]]:
    return {name: {"hash": _digest(file), "size": len(file)} for name, file in files.items()}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _licences(distributions: Iterable[metadata.Distribution]) -> str:
    texts = ["", _PYODIDE_NOTICE]
    for distribution in distributions:
        texts.append(f"===== {distribution.name} {distribution.version} =====")
        files = distribution.files or ()
        texts += [file.read_text() for file in files if file.name.upper().startswith("LICEN")]
    return "\n\n".join(texts)
