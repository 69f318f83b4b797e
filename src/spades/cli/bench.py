"""`spades bench`: Expert's speed, and the signature of its play."""

import json
from dataclasses import asdict

from spades.cli.options import JsonOption


def bench(as_json: JsonOption = False) -> None:
    """Time Expert on fixed positions, and print a signature of its choices."""
    from spades.bots import bench

    result = bench.bench()
    if as_json:
        print(json.dumps(asdict(result)))
        return
    print(f"Signature {result.signature}")
    print(
        f"{result.expert_ms} ms a choice over {result.positions} positions, "
        f"on the {result.vector_path} path"
    )
