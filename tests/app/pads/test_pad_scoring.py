"""The score pad by side: blind bids, Bostons, adjustments, warnings and retries."""

import pytest

NAMES = ["Ann", "Ben", "Cy", "Di"]
COOKOUT = {"preset": "cookout", "first_hand_bids_itself": False}
RENEGE = {"side": "NS", "tricks": -3, "note": "Renege"}


def by_side(bids, tricks, *adjustments):
    return {"bids": bids, "tricks": tricks, "by_side": True, "adjustments": list(adjustments)}


def entries(*hands, rules=COOKOUT, **more):
    return {"names": NAMES, "rules": rules, "hands": list(hands)} | more


def totals(pad):
    return [[side["total"] for side in hand["sides"]] for hand in pad["sheet"]]


def test_it_takes_contracts_by_side_with_blind_bids_throw_ins_and_a_boston(ann):
    hands = [
        by_side([7, 6], [8, 5]),
        {"bids": [], "tricks": [], "thrown_in": True},
        by_side([6, "blind-bid"], [6, 7]),
        by_side([4, 8], [0, 13]),
    ]
    pad = ann.call("get_pad", pad_id=ann.call("add_pad", **entries(*hands))["id"])
    assert totals(pad) == [[71, -60], [71, -60], [131, 61], [91, 146]]
    assert (pad["winner"], pad["warnings"]) == ("EW", [])
    assert pad["sheet"][-1]["ending"] == "A Boston wins the game."


def test_partners_numbers_are_added_when_a_team_enters_them_by_player(ann):
    pad = ann.call("add_pad", **entries({"bids": [3, 2, 4, 2], "tricks": [4, 3, 4, 2]}))
    assert (totals(pad), pad["warnings"]) == ([[71, 41]], [])


@pytest.mark.parametrize(
    ("tricks", "adjustment", "after"),
    [
        ([8, 5], RENEGE, [-70, 62]),
        ([13, 0], RENEGE, [73, -60]),
        ([3, 10], RENEGE, [-70, 67]),
        ([8, 5], {"side": "EW", "points": -50, "note": "Table talk"}, [71, -110]),
    ],
)
def test_an_adjustment_moves_tricks_or_points_and_never_makes_a_boston(
    ann, tricks, adjustment, after
):
    pad = ann.call("add_pad", **entries(by_side([7, 6], tricks, adjustment)))
    assert (totals(pad), pad["winner"]) == ([after], None)
    notes = {line["note"] for side in pad["sheet"][0]["sides"] for line in side["lines"]}
    assert notes == {"", adjustment["note"]}


def test_a_correction_that_makes_a_later_blind_nil_illegal_is_only_warned_of(ann):
    first = {"bids": [3, 3, 4, 3], "tricks": [3, 3, 4, 3]}
    blind = {"bids": ["blind", 4, 4, 4], "tricks": [0, 4, 5, 4]}
    pad = ann.call("add_pad", **entries(first, blind, rules={"blind_nil": "behind"}))
    assert totals(pad)[-1] == [311, 140]
    assert pad["warnings"] == [
        {"hand": 2, "text": "Ann: Blind nil is allowed only when you are 100 or more behind"}
    ]


def test_a_correction_that_ends_the_game_earlier_names_that_winner(ann):
    hands = by_side([10, 4], [10, 3]), by_side([10, 4], [2, 11])
    pad = ann.call("add_pad", **entries(*hands, rules=COOKOUT | {"target": 200}))
    assert (pad["winner"], pad["final_hand"], pad["next_hand"]) == ("NS", 1, None)
    assert (len(pad["sheet"]), [warning["hand"] for warning in pad["warnings"]]) == (2, [2])


def test_the_first_dealer_is_kept_and_the_deal_moves_on_from_them(ann):
    made = ann.call("add_pad", **entries(by_side([7, 6], [7, 6]), first_dealer="W"))
    pad = ann.call("get_pad", pad_id=made["id"])
    assert (pad["sheet"][0]["dealer"], pad["next_hand"]["dealer"]) == ("W", "N")


def test_a_repeated_change_acts_once_and_another_from_the_same_revision_is_stale(ann):
    hand = by_side([7, 6], [7, 6])
    edit = {"pad_id": ann.call("add_pad", **entries(hand, hand))["id"], "revision": 0}
    removed = ann.call("change_pad", **edit, **entries(hand))
    assert ann.call("change_pad", **edit, **entries(hand)) == removed
    assert ann.refusal("change_pad", **edit, **entries())["kind"] == "stale"
    assert ann.call("get_pad", pad_id=edit["pad_id"]) == removed


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (entries(by_side([0, 6], [7, 6]), rules={}), "Ann & Cy: A nil is one player's bid"),
        (entries(by_side(["blind-bid", 6], [7, 6]), rules={}), "no blind bid"),
        (entries(by_side([7, 6], [7, 7])), "The tricks add up to 14"),
        (entries(by_side([7, 6], [7, 6], RENEGE | {"side": "N"})), "one of NS, EW"),
        (entries(by_side([7, 6], [7, 6]), rules={"table": "solo"}), "this table has no partners"),
        (entries(by_side([7, 6], [7, 6], RENEGE | {"note": "x" * 61})), "60"),
        (entries(by_side([7, 6], [7, 6], RENEGE | {"note": "\u202eoops"})), "control characters"),
        (entries(by_side([7, 6], [7, 6], *[RENEGE] * 5)), "at most 4"),
        (entries(names=["Ann"] * 5), "at most 4"),
    ],
)
def test_what_cannot_be_scored_or_is_too_long_is_refused(ann, sent, reason):
    assert reason in ann.refusal("add_pad", **sent)["message"]
