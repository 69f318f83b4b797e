"""Compiling the core with Zig, for this machine or another. Run it to rebuild in place.

It imports nothing of the package, since the build hook loads it before there is one.
"""

import platform
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent
SOURCES = FOLDER / "c"

FLAGS = (
    *("-std=gnu17", "-O3", "-fno-strict-aliasing", "-fno-math-errno", "-fPIC", "-g0"),
    "-ffp-contract=off",  # A fused multiply-add rounds differently.
    "-fvisibility=hidden",
    f"-I{SOURCES}",
)
_FREESTANDING = ("-ffreestanding", "-nostdlib", "-fno-stack-protector", "-fno-stack-check")
_SYSTEM_FLAGS = {
    ".so": ("-Wl,-z,defs",),  # A call into a C runtime fails the build.
    ".dylib": (),
    # No frame is as large as a page, so Windows needs no probe from a C runtime.
    ".dll": ("-mno-stack-arg-probe", "-Werror=frame-larger-than", "-Wframe-larger-than=4000"),
}


@dataclass(frozen=True)
class Target:
    """A kind of machine: Zig's name for it, its libraries' suffix and its wheel's platform tag."""

    triple: str
    suffix: str
    tag: str

    @property
    def paths(self) -> dict[str, tuple[str, ...]]:
        """The flags of each library that it ships. `spades.core.library` picks one."""
        plain: dict[str, tuple[str, ...]] = {"plain": ("-DSPADES_PLAIN", "-mcpu=baseline")}
        if self.triple.startswith("x86_64"):
            return plain | {"avx2": ("-mcpu=x86_64_v3",)}
        if self.triple.startswith("aarch64"):
            return plain | {"neon": ("-mcpu=baseline",)}
        return {"wasm": ("-msimd128",)} if self.triple.startswith("wasm") else plain


def _linux(machine: str) -> Target:
    # The libraries link to nothing, so they load under glibc and musl alike.
    tag = f"manylinux_2_17_{machine}.musllinux_1_1_{machine}"
    return Target(f"{machine}-linux-none", ".so", tag)


TARGETS = {
    "linux-x86_64": _linux("x86_64"),
    "linux-arm64": _linux("aarch64"),
    "macos-x86_64": Target("x86_64-macos.11.0", ".dylib", "macosx_11_0_x86_64"),
    "macos-arm64": Target("aarch64-macos.11.0", ".dylib", "macosx_11_0_arm64"),
    "windows-x86_64": Target("x86_64-windows-gnu", ".dll", "win_amd64"),
    "windows-arm64": Target("aarch64-windows-gnu", ".dll", "win_arm64"),
}
WASM = Target("wasm32-emscripten", ".so", "")
"""For Pyodide, whose `ctypes` loads it as any other Python loads a library."""


def native_target() -> Target:
    """The target that the running Python can load. Other processors get the plain path."""
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    tag = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    # On Windows `machine` names the processor even when Python is emulated.
    machine = tag.removeprefix("win_") if system == "windows" else platform.machine()
    machine = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    return TARGETS.get(f"{system}-{machine}", Target("native", ".so", tag))


def whole_source() -> str:
    """Every C file as one unit, so that the compiler can inline across them on any target."""
    return "".join(f'#include "{file.as_posix()}"\n' for file in sorted(SOURCES.rglob("*.c")))


def zig(*arguments: str | Path) -> None:
    """Run Zig, and fail if it does."""
    subprocess.run([sys.executable, "-m", "ziglang", *map(str, arguments)], check=True)


def build(target: Target, folder: Path = FOLDER) -> list[Path]:
    """Write a target's libraries into a folder."""
    libraries = {folder / f"spades-{path}{target.suffix}": f for path, f in target.paths.items()}
    for library, flags in libraries.items():
        _compile(target, flags, library)
    return list(libraries)


def _compile(target: Target, flags: Sequence[str], library: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "core.c"), Path(scratch, library.name)
        source.write_text(whole_source(), encoding="utf-8")
        compiler = ("cc", "-target", target.triple, *FLAGS, *_FREESTANDING, *flags, str(source))
        if target is WASM:
            zig(*compiler, "-c", "-o", source.with_suffix(".o"))
            linking = ("--shared", "--experimental-pic", "--export-dynamic", "--strip-all")
            zig("wasm-ld", *linking, source.with_suffix(".o"), "-o", output)
        else:
            zig(*compiler, *_SYSTEM_FLAGS[target.suffix], "-shared", "-o", output)
        # A running program may have the old library mapped, so it is not written over.
        library.unlink(missing_ok=True)
        library.write_bytes(output.read_bytes())


if __name__ == "__main__":
    build(native_target())
    build(WASM)
