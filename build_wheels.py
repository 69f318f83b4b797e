"""Builds a wheel for each supported system and processor into dist/, from any one of them."""

import os
import subprocess

from spades.core.build import TARGETS

if __name__ == "__main__":
    for target in TARGETS:
        subprocess.run(
            ["uv", "build", "--wheel"], env=os.environ | {"SPADES_TARGET": target}, check=True
        )
