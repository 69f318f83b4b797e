"""The core in another process, standing in for the loaded library.

A call is the function's number, the count of arguments, and for each a flag for memory and then
its value, or its size and bytes. The reply is the result and each memory again. All are int32.
"""

import ctypes
import struct
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from spades.core import build
from spades.core.library import FUNCTIONS, PROTOTYPES

HERE = Path(__file__).parent


def build_server(triple, folder):
    """A static program with the core in it, compiled as the library is."""
    calls = []
    for number, (name, prototype) in enumerate(PROTOTYPES.items()):
        kinds, result = prototype.split(":")
        arguments = ", ".join(f"{kind}[{place}]" for place, kind in enumerate(kinds))
        calls.append(
            f"case {number}: {'result = ' * bool(result)}spades_{name}({arguments}); break;"
        )
    source, program = folder / "server.c", folder / "server"
    source.write_text(
        f'{build.whole_source()}#define CALLS {" ".join(calls)}\n#include "{HERE}/remote.c"\n'
    )
    build.zig("cc", "-target", triple, "-mcpu=baseline", *build.FLAGS, source, "-o", program)
    return program


@contextmanager
def remote_core(*command):
    """Send every call of the core to this command."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        calls = {name: partial(_call, process, number) for number, name in enumerate(PROTOTYPES)}
        with patch.dict(FUNCTIONS, calls):
            yield


def _call(process, number, *arguments):
    values = [getattr(argument, "_obj", argument) for argument in arguments]
    process.stdin.write(struct.pack("<2i", number, len(values)))
    for value in values:
        if isinstance(value, int):
            process.stdin.write(struct.pack("<2i", False, value))
        else:
            process.stdin.write(struct.pack("<2i", True, ctypes.sizeof(value)) + bytes(value))
    process.stdin.flush()
    (result,) = struct.unpack("<i", process.stdout.read(4))
    for value in values:
        if not isinstance(value, int):
            process.stdout.readinto(value)
    return result
