"""Packs Python for a device. This runs inside Pyodide, whose bytecode no other version can write.

It reads /build/packages, and writes /build/packed: a gzipped tar of files under /lib/python3.14.
"""

import ast
import importlib
import io
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PACKAGES = Path("/build/packages")
STANDARD_LIBRARY = "/lib/python314.zip"

UNWANTED = (
    # Large parts that only a terminal, a network or a developer uses. Whatever a start imports
    # is shipped even if it is named here.
    *("_pyrepl/", "doctest", "pdb", "pydoc", "unittest/", "pickletools", "_pyio", "optparse"),
    *("_pydecimal", "_pydatetime", "multiprocessing/", "http/", "xml", "html/", "wsgiref/"),
    *("email/", "mailbox", "imaplib", "smtplib", "ftplib", "poplib", "dbm/", "tomllib/"),
    *("bdb", "plistlib", "pstats", "trace.py", "modulefinder", "profile", "cProfile", "tarfile"),
    *("logging/", "concurrent/", "asyncio/", "ctypes/", "zipapp", "compileall"),
    *("encodings/cp", "encodings/iso", "encodings/mac", "encodings/koi"),
    *("sqlalchemy/orm/", "sqlalchemy/ext/", "sqlalchemy/testing/", "alembic/testing/"),
    *("alembic/templates/", "mako/testing/", "pydantic/v1/", "pydantic/mypy"),
)
_LIBRARY_SUFFIXES = (".py", ".so")


def pack_libraries() -> None:
    """The standard library and the packages that Spades uses.

    Those that a start imports go as bytecode. The rest go as bare source, which is half the size.
    """
    sys.dont_write_bytecode = True
    sys.path.append(str(PACKAGES))
    importlib.import_module("spades.device.warm").warm("/data")
    at_start = _imported()
    importlib.import_module("alembic.command")
    needed = _imported()
    files = {}
    for origin, name, content in _library_files():
        if not name.endswith(".py"):
            files[name] = content
        elif origin in at_start:
            files[name + "c"] = _bytecode(name, content, optimize=2)
        elif origin in needed or not name.removeprefix("site-packages/").startswith(UNWANTED):
            files[name] = ast.unparse(_bare_tree(content)).encode()
    _write(files)


def pack_spades() -> None:
    """Spades as bytecode, with its data. Alembic reads the migrations as files of source."""
    files = {}
    for path in sorted(path for path in (PACKAGES / "spades").rglob("*") if path.is_file()):
        name = f"site-packages/{path.relative_to(PACKAGES)}"
        if path.suffix == ".py" and "migrations" not in path.parts:
            files[name + "c"] = _bytecode(name, path.read_bytes(), optimize=0)
        else:
            files[name] = path.read_bytes()
    _write(files)


def _imported() -> set[str | None]:
    return {getattr(module, "__file__", None) for module in list(sys.modules.values())}


def _library_files() -> Iterator[tuple[str, str, bytes]]:
    """Each file's path here, its path in the archive, and its content."""
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        for name in sorted(archive.namelist()):
            if name.endswith(_LIBRARY_SUFFIXES):
                yield f"{STANDARD_LIBRARY}/{name}", name, archive.read(name)
    for path in sorted(PACKAGES.rglob("*")):
        relative = path.relative_to(PACKAGES)
        if path.suffix in _LIBRARY_SUFFIXES and relative.parts[0] != "spades":
            yield str(path), f"site-packages/{relative}", path.read_bytes()


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(_bare_tree(source), name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _bare_tree(source: bytes) -> ast.Module:
    """Code without its comments and docstrings."""
    tree: ast.Module = ast.parse(source, optimize=2)  # type: ignore[call-overload, unused-ignore]
    return tree


def _write(files: dict[str, bytes]) -> None:
    # Imported late, so as not to count among what a start needs.
    import gzip
    import tarfile

    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    Path("/build/packed").write_bytes(gzip.compress(packed.getvalue(), mtime=0))
