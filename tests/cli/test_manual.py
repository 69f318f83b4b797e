"""The examples in the README and the manual run, and say what the program says."""

import doctest
import json
import re
from dataclasses import fields

import pytest

import spades
from spades import PRESETS, arena, bots, env, parse_rules, read_record
from spades.app.base.limits import Limits
from spades.app.base.store.migrations import REVISIONS
from spades.bots import CountingBot
from spades.bots.protocol import answer
from spades.cli.main import main
from spades.rules.house_rules import CHOICES, OPTIONS
from spades.rules.records import RECORD_FORMAT
from tests.cli.manual import PAGES, ROOT, blocks, page
from tests.live_server import LiveServer

ABOUT_THE_CODE = [
    "adding-a-house-rule",
    "architecture",
    "bots",
    "contributing",
    "formats",
    "offline-app",
]


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "(?:python|pycon)")])
def test_the_python_examples_run(name):
    names = {}
    for block in blocks(name, "(?:python|pycon)"):
        if block.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(block, names, name, name, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        else:
            exec(block, names)


def test_one_page_lists_every_public_name_and_format_version():
    listed = [
        *spades.__all__,
        *bots.__all__,
        *arena.__all__,
        *env.__all__,
        RECORD_FORMAT,
        REVISIONS[-1],
    ]
    assert [name for name in listed if f"`{name}`" not in page("docs/compatibility.md")] == []


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page(name)):
        target = (ROOT / name).parent / path if path else ROOT / name
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", page(target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", ABOUT_THE_CODE)
def test_every_path_in_the_source_exists(name):
    paths = re.findall(r"`([\w.]+(?:/[\w.-]+)+)/?`", page(f"docs/{name}.md"))
    roots = (ROOT, ROOT / "src", ROOT / "src/spades")
    in_source = [p for p in paths if any((root / p.split("/")[0]).is_dir() for root in roots)]
    assert [p for p in in_source if not any((root / p).exists() for root in roots)] == []


def test_the_hosting_page_names_every_limit():
    names = [field.name.replace("_", "-") for field in fields(Limits)]
    assert [name for name in names if f"`{name}`" not in page("docs/hosting.md")] == []


def test_the_sample_client_plays_a_game_and_fetches_its_record(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    names = {}
    exec(blocks("docs/compatibility.md", "python")[0], names)
    with LiveServer(tmp_path) as server:
        text = names["play"](f"127.0.0.1:{server.port}", {"hand_limit": 2})
    game = read_record(text).game
    assert game.winner
    assert len(game.hands) >= 2


def test_the_rules_page_lists_every_option_and_defines_each_preset_truly():
    text = page("docs/rules.md")
    values = [str(choice).lower() for choices in CHOICES.values() for choice in choices]
    assert [word for word in (*OPTIONS, *values) if f"`{word}`" not in text] == []
    for name, rules in PRESETS.items():
        changes = re.search(rf"^\| `{name}` \|(.*)\|$", text, re.MULTILINE)[1].strip(" `")
        assert parse_rules(changes or "classic") == rules


def test_the_samples_of_each_format_are_read():
    (rules,), (record,), (request,) = (blocks("docs/formats.md", k) for k in ("ini", "pbn", "json"))
    assert parse_rules(rules).target == 350
    assert len(read_record(record).game.hand.progress.plays) == 5
    assert json.dumps(answer(CountingBot(), request.encode())) in page("docs/formats.md")


def test_the_shown_sum_is_what_score_prints(capsys):
    command, shown = blocks("docs/command-line.md", "console")[0].split("\n", 1)
    assert main(command.split()[2:]) == 0
    assert capsys.readouterr().out == shown
