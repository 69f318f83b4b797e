"""The container's command, as an engine puts it together from the Containerfile."""

import json
import re
from pathlib import Path

import pytest

from spades.cli.main import main

CONTAINERFILE = (Path(__file__).parents[2] / "Containerfile").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "store"),
    [
        ([], Path("/data")),
        (["--public-url", "https://cards.test"], Path("/data")),
        (["--data", "/other"], Path("/other")),
        (["--database", "postgresql://database/spades"], "postgresql://database/spades"),
    ],
)
def test_games_are_kept_in_the_volume_unless_another_place_is_named(monkeypatch, arguments, store):
    served = []
    monkeypatch.setattr("spades.server.run.serve", lambda _, options, **__: served.append(options))
    _, *command = json.loads(re.search(r"^ENTRYPOINT (.*)", CONTAINERFILE, re.MULTILINE)[1])
    assert main([*command, *arguments, "--host", "127.0.0.1", "--port", "0"]) == 0
    assert served[0].store == store
