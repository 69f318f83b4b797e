import pytest

from spades import PRESETS, Rules, RulesError
from spades.rules.house_rules import OPTIONS

NAMES = ["Ann", "Ben", "Cy", "Di"]
NIL_FAILS = {"bids": [0, 4, 4, 4], "tricks": [1, 4, 4, 4]}
ALL_MADE = {"bids": [3, 3, 4, 3], "tricks": [3, 3, 4, 3]}


def new_pad(player, *hands, rules=None, names=NAMES):
    return player.call("add_pad", names=names, rules=rules or {}, hands=hands)


def change(pad, *hands):
    entries = {"names": NAMES, "rules": pad["rules"]["options"], "hands": hands}
    return entries | {"pad_id": pad["id"], "revision": pad["revision"]}


def totals(pad):
    return [[side["total"] for side in hand["sides"]] for hand in pad["sheet"]]


class TestRules:
    def test_the_catalogue_has_every_preset_and_option(self, ann):
        catalogue = ann.call("get_catalogue")
        assert {p["id"]: Rules(**p["rules"]["options"]) for p in catalogue["presets"]} == PRESETS
        assert tuple(option["id"] for option in catalogue["options"]) == OPTIONS

    @pytest.mark.parametrize("options", [{"bidding": "suicide", "nil": 0}, {"target": 50}])
    def test_bad_rules_are_refused_everywhere_in_the_librarys_words(self, ann, options):
        with pytest.raises(RulesError) as refusal:
            Rules(**options)
        problems = [
            ann.refusal("check_rules", rules=options),
            ann.refusal("create_table", rules=options),
            ann.refusal("name_rules", name="Ours", rules=options),
            ann.refusal("add_pad", names=NAMES, rules=options),
        ]
        assert {(p["kind"], p["message"]) for p in problems} == {("invalid", str(refusal.value))}

    def test_a_familys_rules_are_remembered_replaced_by_name_and_private(self, ann, ben):
        first = ann.call("name_rules", name="Ours", rules={"board": 4})
        saved = ann.call("name_rules", name="OURS", rules={"nil": 50})
        assert ann.call("get_home")["family_rules"] == [saved]
        assert (saved["id"], saved["rules"]["options"]["nil"]) == (first["id"], 50)
        assert ben.outcome("forget_rules", rules_id=saved["id"]) == "missing"
        ann.call("forget_rules", rules_id=saved["id"])
        assert ann.call("get_home")["family_rules"] == []


class TestTheScorePad:
    def test_it_explains_a_running_score(self, ann):
        pad = new_pad(ann, NIL_FAILS, ALL_MADE)
        assert totals(pad) == [[-59, 80], [11, 140]]
        lines = pad["sheet"][0]["sides"][0]["lines"]
        assert [line["points"] for line in lines] == [40, -100, 1]
        assert (pad["next_hand"]["number"], pad["next_hand"]["dealer"]) == (3, "W")

    def test_correcting_an_earlier_hand_rescores_the_rest(self, ann):
        pad = new_pad(ann, NIL_FAILS, ALL_MADE)
        corrected = ann.call(
            "change_pad", **change(pad, NIL_FAILS | {"tricks": [0, 4, 5, 4]}, ALL_MADE)
        )
        assert totals(corrected) == [[141, 80], [211, 140]]
        assert ann.call("get_pad", pad_id=pad["id"]) == corrected

    def test_bids_are_kept_while_the_hand_is_played(self, ann):
        waiting = {"bids": ["blind", 4, 4, 4], "tricks": None}
        pad = ann.call("get_pad", pad_id=new_pad(ann, waiting)["id"])
        assert (pad["hands"], pad["sheet"]) == ([waiting], [])

    def test_it_follows_house_rules_to_the_end(self, ann):
        hand = {"bids": [], "tricks": [10, 4, 3]}
        rules = {"table": "three-player", "first_hand_bids_itself": True, "target": 100}
        pad = new_pad(ann, hand, rules=rules, names=NAMES[:3])
        assert (totals(pad), pad["winner"], pad["next_hand"]) == ([[100, 40, 30]], "E", None)

    @pytest.mark.parametrize(
        ("fault", "reason"),
        [
            ({"tricks": [3, 3, 3, 3]}, "The tricks add up to 12, but a hand has 13"),
            ({"tricks": [14, -1, 0, 0]}, "A count of tricks cannot be negative"),
            ({"tricks": [13]}, "Each of the 4 players needs one count of tricks"),
            ({"bids": [3, 14, 3, 3]}, "Ben: A bid is a number from 0 to 13, not 14"),
            ({"bids": []}, "Each of the 4 players needs one bid"),
        ],
    )
    def test_a_faulty_hand_is_refused_with_the_reason_and_changes_nothing(self, ann, fault, reason):
        pad = new_pad(ann, ALL_MADE)
        assert (
            ann.refusal("change_pad", **change(pad, ALL_MADE, ALL_MADE | fault))["message"]
            == f"Hand 2: {reason}"
        )
        assert ann.call("get_pad", pad_id=pad["id"]) == pad

    def test_a_stale_tab_cannot_overwrite_a_hand(self, ann):
        pad = new_pad(ann)
        assert ann.outcome("change_pad", **change(pad, ALL_MADE)) == "done"
        assert ann.outcome("change_pad", **change(pad, NIL_FAILS)) == "stale"

    def test_it_is_listed_for_its_owner_alone(self, ann, ben):
        pad = new_pad(ann, ALL_MADE)
        assert [(p["names"], p["hands"]) for p in ann.call("get_home")["pads"]] == [(NAMES, 1)]
        assert ben.outcome("change_pad", **change(pad)) == "missing"
        for operation in ("get_pad", "delete_pad"):
            assert ben.outcome(operation, pad_id=pad["id"]) == "missing"
        ann.call("delete_pad", pad_id=pad["id"])
        assert ann.call("get_home")["pads"] == []
