"""The site's files: the server's own page, marked as offline, and all that it then loads."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

from spades.bots.bench import bench
from spades.offline import archives, fetching
from spades.offline.imports import PACKAGE, device_imports, distributions_of
from spades.offline.meeting import Meeting
from spades.rules.errors import SpadesError

PAGE_FOLDER = PACKAGE / "server/static"
SERVICE_WORKER = "service-worker.js"
_OWN_FOLDERS = ("assets", "python")
"""Their files are named by content, so those of an earlier build would pile up."""

_EMPTY_ZIP = b"PK\5\6" + bytes(18)
_GC_GUARDS = (
    (
        "pyodide.asm.mjs",
        b"function getPyEMTrampolinePtr(){",
        b"if(globalThis.avoidWasmGc)return 0;",
    ),
    (
        "pyodide.mjs",
        b'sJACAA+xr7FAAL");var ge=async function(){',
        b"if(globalThis.avoidWasmGc)return;",
    ),
)
"""Pyodide's call trampoline and its error marker use WebAssembly GC, which can crash an iPhone
(WebKit bug 293113). Each has a twin in JavaScript, which these let the worker choose."""
_EMBEDDED_WASM, _EMBEDDED_COUNT = re.compile(b"AGFzbQ|0061736d01"), 2
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'"
)
_HEAD = """<head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="spades-build" content="{build}" data-signature="{signature}"
      data-pyodide="{pyodide}" data-archives="{archives}" />
    <link rel="manifest" href="./manifest.webmanifest" />"""
_PYODIDE_NOTICE = f"""===== Pyodide {fetching.PYODIDE} =====

Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and is unchanged
but for two checks of `avoidWasmGc`. Its source is at https://github.com/pyodide/pyodide. It holds
CPython, copyright the Python Software Foundation and under its licence
(https://docs.python.org/3/license.html), whose standard library is shipped here without comments
and without some modules.
"""


def write_site(folder: Path, meeting: Meeting | None) -> dict[str, bytes]:
    """Write the site into a new or empty folder, or over an earlier site. Returns its files."""
    _check_free(folder)
    files = site_files(meeting)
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


def site_files(meeting: Meeting | None) -> dict[str, bytes]:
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
    runtime = _pyodide_files()
    pyodide = f"python/pyodide-{_digest(b''.join(runtime.values()))[:12]}/"
    files |= {pyodide + name: content for name, content in runtime.items()} | packed
    files["licences.txt"] += _licences(distributions).encode()

    build = _digest(json.dumps(_listing(files)).encode())[:16]
    head = _HEAD.format(
        policy=f"{_POLICY}; connect-src 'self' {meeting.socket_origin}" if meeting else _POLICY,
        build=build,
        signature=bench().signature,
        pyodide=pyodide,
        archives=" ".join(packed),
    )
    page = files["index.html"].decode().replace('<meta charset="utf-8" />', "")
    files["index.html"] = page.replace("<head>", head + (meeting.tag if meeting else "")).encode()
    script = files.pop(SERVICE_WORKER)
    listing = json.dumps({"id": build, "files": _listing(files)})
    return files | {SERVICE_WORKER: f"const SPADES_BUILD = {listing};\n".encode() + script}


def _pyodide_files() -> dict[str, bytes]:
    """Pyodide with no standard library and no packages, since our own archives hold those."""
    folder = fetching.pyodide()
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (folder / name).read_bytes() for name in fetching.PYODIDE_FILES}
    for name, code, guard in _GC_GUARDS:
        if files[name].count(code) != 1:
            raise SpadesError(
                f"{name} has changed: find how to keep Apple's WebKit from its GC code"
            )
        files[name] = files[name].replace(code, code + guard)
    if sum(len(_EMBEDDED_WASM.findall(files[name])) for name, *_ in _GC_GUARDS) != _EMBEDDED_COUNT:
        raise SpadesError("Pyodide embeds other WebAssembly now: see whether any of it uses GC")
    # Not every host knows that .mjs is JavaScript.
    renamed = {name.replace(".mjs", ".js"): content for name, content in files.items()}
    return renamed | {
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _EMPTY_ZIP,
    }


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
