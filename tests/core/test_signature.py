"""Every path plays alike. A change that is meant to change play changes the signature here."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spades.bots.bench import bench
from spades.core import build
from spades.core.library import PROTOTYPES
from tests.core.remote import HERE, build_server, remote_core
from tests.support import ONLY_IN_CI, SPADES_COMMAND

SIGNATURE = "af6fe04441e3de9b"


@pytest.mark.parametrize("simd", ["", "none"])
def test_the_signature_on_this_processor(simd):
    command, environment = [SPADES_COMMAND, "bench", "--json"], os.environ | {"SPADES_SIMD": simd}
    result = json.loads(subprocess.check_output(command, env=environment))
    assert result["signature"] == SIGNATURE
    assert result["expert_ms"] > 0
    if simd:
        assert result["vector_path"] == "plain"


def test_the_signature_in_webassembly():
    node = Path(sys.executable).with_name("node")
    with remote_core(node, HERE / "remote.mjs", build.FOLDER / "spades-wasm.so", *PROTOTYPES):
        assert bench().signature == SIGNATURE


@ONLY_IN_CI
def test_the_signature_on_arm64(tmp_path):
    with remote_core(shutil.which("qemu-aarch64"), build_server("aarch64-linux-musl", tmp_path)):
        assert bench().signature == SIGNATURE
