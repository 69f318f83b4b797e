"""Whatever the page shows has its terms as values, and nothing stored holds a sentence."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import select

from spades.app.base.compression import compress, decompress
from spades.app.challenges.links import read_link
from spades.app.history.schema import reviews
from spades.coach import wording
from spades.coach.lesson_scripts import LESSONS
from spades.coach.puzzles import load_puzzles
from spades.rules.presets import PRESETS
from tests.app.games import at, imported
from tests.tabs import play_until

RELEASED = Path(__file__).parents[2] / "released" / "phone-v1"
SPELT_OUT = re.compile(r"\$|(^| )(trick|trump)(s|ed|ing)?\b", re.IGNORECASE)


def walk(value):
    """Each plain string and each term of a reply, but for ids and the English `words`."""
    if isinstance(value, dict) and value.keys() != {"name", "text"}:
        value = [v for k, v in value.items() if k not in ("words", "id", "kind", "next", "why")]
    if isinstance(value, list):
        yield from (found for one in value for found in walk(one))
    elif isinstance(value, str | dict):
        yield value


def terms_in(*replies):
    found = list(walk(list(replies)))
    assert not {one for one in found if isinstance(one, str) and SPELT_OUT.search(one)}
    return {one["name"] for one in found if isinstance(one, dict)}


def reasons_in(review):
    return [choice["reason"] for hand in review["hands"] for choice in hand["prices"]]


@pytest.fixture
def viewer(ann):
    ann.read = str
    return ann


def test_the_catalogue_and_the_lessons(viewer):
    assert "trump_cards" in terms_in(viewer.call("get_catalogue"))
    assert "trump_cards" in terms_in(viewer.call("list_lessons"))
    for lesson_id in LESSONS:
        tab = viewer.sit_down("start_lesson", lesson_id=lesson_id)
        while not tab.table["coach"]["finished"]:
            tab.until(lambda table: table["coach"]["finished"] or table["game"]["you"]["legal"])
            if tab.you["legal"]:
                tab.step("act", action=tab.you["legal"][-1])
        assert "trick" in terms_in(tab.frames)


@pytest.mark.parametrize("preset", ["cookout", "kitchen-table", "solo"])
def test_a_table_with_its_help(viewer, preset):
    rules = replace(PRESETS[preset], hand_limit=1, first_trick="low-clubs")
    tab = viewer.open(viewer.prepared_table(rules, "terms"))
    asked = ["get_hint"] + ["get_bid_help"] * (tab.game["hand"]["phase"] == "bid")
    answers = [viewer.call(name, **at(tab)) for name in asked]
    play_until([tab])
    assert "trick" in terms_in(tab.frames, answers)


def test_a_puzzle_names_a_seat_by_a_term(viewer):
    puzzle = next(one for one in load_puzzles().values() if one.theme == "attacking")
    wrong = {"puzzle_id": puzzle.id, "action": max(puzzle.losses, key=puzzle.losses.get)}
    for reply in (viewer.call("try_puzzle", **wrong), viewer.call("show_puzzle_example", **wrong)):
        assert terms_in(reply) & set("NESW")
        plain = " ".join(one for one in walk(reply) if isinstance(one, str))
        assert not re.search(r"North|East|South|West", plain)


def test_a_refusal_has_terms_and_leaves_a_name_alone(viewer):
    names = ["Trick $E", "B", "C", "D"]

    def refusal(rules, hand):
        return viewer.refusal("add_pad", names=names, rules=rules, hands=[hand])["message"]

    assert terms_in(refusal({}, {"bids": [3, 3, 3, 3], "tricks": [3, 3, 3, 3]})) == {"tricks"}
    nil = {"bids": [0, 3, 3, 3], "tricks": None}
    assert refusal({"nil": 0}, nil).startswith("Hand 1: Trick $E: Nil is not allowed")
    option = viewer.refusal("check_rules", rules={"target": 1})["message"]["parts"][0]
    assert option == {"name": "option", "text": "target"}


def test_a_stored_review_is_worded_when_it_is_read(host, ann, monkeypatch):
    game_id = imported(ann)
    before = reasons_in(ann.call("get_review", game_id=game_id)["review"])
    stored = host.run(host.app.store.read(lambda db: db.scalar(select(reviews.c.document))))
    assert all(before) and not any(choice["reason"] for choice in json.loads(stored)["prices"])

    monkeypatch.setattr(wording, "_sentences", lambda *_: ["better words"])
    after = reasons_in(ann.call("get_review", game_id=game_id)["review"])
    assert after == ["Better words."] * len(before)


def test_a_review_from_a_released_backup_keeps_its_sentences(host, ann):
    text = (RELEASED / "backup.json").read_text("utf-8")
    saved = re.search(r'"reviews": ?"([^"]+)"', text)[1]
    old = reasons_in({"hands": json.loads(decompress(saved, 10**6))})
    ann.call("restore_backup", text=text)
    game_id = host.run(host.app.store.read(lambda db: db.scalar(select(reviews.c.game_id))))
    assert all(old)
    assert reasons_in(ann.call("get_review", game_id=game_id)["review"])[: len(old)] == old


def test_a_link_holds_bids_as_values_and_an_older_one_as_words(ann):
    tab = ann.play_alone(rules=PRESETS["cookout"].changes() | {"hand_limit": 1})
    play_until([tab])
    token = ann.call("make_challenge", game_id=tab.table["coach"]["game_id"])["token"]
    link = json.loads(decompress(token, 10_000))
    assert link["hands"][0][0] == next(
        s["bid"] for s in tab.game["sheet"][0]["seats"] if s["seat"] == "S"
    )

    said = {
        "3+1": "3 and a possible",
        "blind-bid": "blind six",
        "blind": "blind nil",
        0: "nil",
        4: "4",
        None: "",
    }
    for bids in (said.keys(), said.values()):
        token = compress(json.dumps(link | {"hands": [[bid, 3, 30] for bid in bids]}).encode())
        assert [hand.bid for hand in read_link(token).result.hands] == list(said.values())
