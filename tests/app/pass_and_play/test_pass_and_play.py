"""Several people at one device."""

import json
from random import Random

import pytest

from spades import PRESETS, Card
from tests.app.belongings.conftest import phone  # noqa: F401
from tests.app.belongings.support import backup, restore
from tests.app.games import at
from tests.app.tables.test_secrecy import cards_in
from tests.tabs import QUICK_BOTS, in_phase, is_over, modest_action

TWO = {"S": "Ann", "N": "Bo"}


def start(player, names=TWO, **rules):
    return player.sit_down("pass_and_play", names=names, rules=rules, **QUICK_BOTS)


def reveal(tab):
    tab.answer("reveal", seat=tab.catch_up()["game"]["hand"]["turn"])
    return tab.catch_up()["game"]["you"]


def take_turn(tab):
    if in_phase("over")(tab.catch_up()):
        tab.answer("ready")
    else:
        tab.answer("act", action=modest_action(reveal(tab)))
    tab.catch_up()


def cards_on_show(frame):
    """Those that a frame holds outside the tricks and a thrown-in hand, which everyone sees."""
    game = frame["game"]
    hand = game["hand"] | dict.fromkeys(("trick", "last_trick", "thrown_in"))
    return cards_in(json.dumps(frame | {"game": game | {"hand": hand}}))


@pytest.mark.parametrize("preset", PRESETS)
def test_no_frame_holds_a_seats_cards_until_its_person_asks(visit, preset):
    ann, rng, seats = visit(), Random(preset), PRESETS[preset].seats
    ann.offer_blind_nil("always")
    people = [
        "S",
        *rng.sample([seat for seat in seats if seat != "S"], rng.randrange(1, len(seats))),
    ]
    passing = {"card_pass": "any-nil"} if preset == "suicide" else {}
    tab = start(
        ann, {seat: f"At {seat}" for seat in people}, preset=preset, hand_limit=1, **passing
    )
    while not is_over(tab.catch_up()):
        if not in_phase("over")(tab.table):
            seat = tab.game["hand"]["turn"]
            assert tab.you is None or tab.you["seat"] == seat
            you = reveal(tab)
            assert you["seat"] == seat
            assert not (you["blind_offer"] and cards_on_show(tab.table))
        seen = len(tab.frames)
        if tab.you:
            tab.answer("act", action=rng.choice(tab.you["legal"][:5]))
        else:
            seat = tab.answer("ready")
        tab.catch_up()
        for frame in tab.frames[seen:]:
            if frame["type"] == "snapshot" and not is_over(frame):
                keeps_turn = seat and frame["game"]["hand"]["turn"] == seat
                assert keeps_turn or not cards_on_show(frame)
    assert not cards_on_show(tab.frames[0])
    assert [game["finished"] for game in ann.call("list_games")["games"]] == [True]


def test_covered_cards_give_no_hint_and_a_new_tab_covers_them(visit):
    ann = visit()
    tab = start(ann)
    turn = tab.catch_up()["game"]["hand"]["turn"]
    other = next(seat for seat in TWO if seat != turn)
    for help_ in ("get_hint", "get_bid_help", "show_hint_example", "claim", "finish_hand"):
        assert ann.outcome(help_, **at(tab)) == "forbidden"
    assert tab.refusal("act", state=tab.table["state"], action=3)["kind"] == "forbidden"
    for seat in (other, "E"):
        assert tab.refusal("reveal", state=tab.table["state"], seat=seat)["kind"] == "illegal"
    assert tab.refusal("move", person=1, seat="E")["kind"] == "forbidden"
    own = {Card(card["card"]) for card in reveal(tab)["cards"]}
    assert cards_in(json.dumps(ann.call("get_bid_help", **at(tab)))) <= own
    assert ann.outcome("undo", **at(tab)) == "forbidden"
    ann.host.restart()
    again = ann.open(tab.code)
    assert not cards_on_show(again.frames[0])
    assert {card["card"] for card in reveal(again)["cards"]} == own


def test_a_game_moves_to_another_phone_and_is_reviewed_by_seat(phone):  # noqa: F811
    old, new = phone(), phone()
    tab = start(old, {"S": "Ann", "W": "Bo"}, hand_limit=1)
    for _ in range(6):
        take_turn(tab)
    before = reveal(tab)
    restore(new, backup(old))
    (table,) = new.call("get_home")["tables"]
    tab = new.open(table["code"])
    assert (table["people"], tab.you, reveal(tab)) == (["Bo"], None, before)
    while not is_over(tab.table):
        take_turn(tab)
    game_id = tab.table["coach"]["game_id"]
    detail = new.call("get_game", game_id=game_id)
    assert (detail["names"]["W"], detail["summary"]["opponents"]) == ("Bo", "people")
    steps = new.call("get_hand", game_id=game_id, number=1, seat="W")["steps"]
    assert steps[-1]["table"]["game"]["you"]["seat"] == "W"
    restore(old, backup(new))
    assert [game["finished"] for game in old.call("list_games")["games"]] == [True]
    tab.step("ready")
    new.call("leave_table", code=tab.code)
    assert new.call("get_home")["tables"] == []


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ({"S": "Ann"}, "one other"),
        ({"S": "Ann", "N": "ann"}, "initial"),
        (TWO | {"E": "Cy"}, "East"),
    ],
)
def test_names_that_cannot_work_are_refused(visit, names, why):
    assert why in visit().refusal("pass_and_play", names=names, rules={"preset": "1v1"})["message"]
