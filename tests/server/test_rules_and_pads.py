import pytest

from spades import PRESETS, Rules, RulesError
from spades.rules.house_rules import OPTIONS

NAMES = ["Ann", "Ben", "Cy", "Di"]
NIL_FAILS = {"bids": [0, 4, 4, 4], "tricks": [1, 4, 4, 4]}
ALL_MADE = {"bids": [3, 3, 4, 3], "tricks": [3, 3, 4, 3]}


def new_pad(browser, *hands, rules=None, names=NAMES):
    return browser.post("/api/pads", json={"names": names, "rules": rules or {}, "hands": hands})


def change(browser, pad, *hands):
    entries = {"names": NAMES, "rules": pad["rules"]["options"], "hands": hands}
    return browser.put(f"/api/pads/{pad['id']}", json=entries | {"revision": pad["revision"]})


def totals(pad):
    return [[side["total"] for side in hand["sides"]] for hand in pad["sheet"]]


class TestRules:
    def test_the_catalogue_has_every_preset_and_option(self, ann):
        catalogue = ann.get("/api/catalogue").json()
        assert {p["id"]: Rules(**p["rules"]["options"]) for p in catalogue["presets"]} == PRESETS
        assert tuple(option["id"] for option in catalogue["options"]) == OPTIONS

    @pytest.mark.parametrize("options", [{"bidding": "suicide", "nil": 0}, {"target": 50}])
    def test_bad_rules_are_refused_everywhere_in_the_librarys_words(self, ann, options):
        with pytest.raises(RulesError) as refusal:
            Rules(**options)
        replies = [
            ann.post("/api/rules/check", json={"rules": options}),
            ann.post("/api/tables", json={"rules": options}),
            ann.post("/api/family-rules", json={"name": "Ours", "rules": options}),
            new_pad(ann, rules=options),
        ]
        assert {(r.status_code, r.json()["message"]) for r in replies} == {
            (422, str(refusal.value))
        }

    def test_a_familys_rules_are_remembered_replaced_by_name_and_private(self, ann, ben):
        first = ann.post("/api/family-rules", json={"name": "Ours", "rules": {"board": 4}}).json()
        saved = ann.post("/api/family-rules", json={"name": "OURS", "rules": {"nil": 50}}).json()
        assert ann.get("/api/home").json()["family_rules"] == [saved]
        assert (saved["id"], saved["rules"]["options"]["nil"]) == (first["id"], 50)
        assert ben.delete(f"/api/family-rules/{saved['id']}").status_code == 404
        assert ann.delete(f"/api/family-rules/{saved['id']}").status_code == 204
        assert ann.get("/api/home").json()["family_rules"] == []


class TestTheScorePad:
    def test_it_explains_a_running_score(self, ann):
        pad = new_pad(ann, NIL_FAILS, ALL_MADE).json()
        assert totals(pad) == [[-59, 80], [11, 140]]
        lines = pad["sheet"][0]["sides"][0]["lines"]
        assert [line["points"] for line in lines] == [40, -100, 1]
        assert (pad["next_hand"]["number"], pad["next_hand"]["dealer"]) == (3, "W")

    def test_correcting_an_earlier_hand_rescores_the_rest(self, ann):
        pad = new_pad(ann, NIL_FAILS, ALL_MADE).json()
        corrected = change(ann, pad, NIL_FAILS | {"tricks": [0, 4, 5, 4]}, ALL_MADE).json()
        assert totals(corrected) == [[141, 80], [211, 140]]
        assert ann.get(f"/api/pads/{pad['id']}").json() == corrected

    def test_bids_are_kept_while_the_hand_is_played(self, ann):
        waiting = {"bids": ["blind", 4, 4, 4], "tricks": None}
        pad = ann.get(f"/api/pads/{new_pad(ann, waiting).json()['id']}").json()
        assert (pad["hands"], pad["sheet"]) == ([waiting], [])

    def test_it_follows_house_rules_to_the_end(self, ann):
        hand = {"bids": [], "tricks": [10, 4, 3]}
        rules = {"table": "three-player", "first_hand_bids_itself": True, "target": 100}
        pad = new_pad(ann, hand, rules=rules, names=NAMES[:3]).json()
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
        pad = new_pad(ann, ALL_MADE).json()
        assert change(ann, pad, ALL_MADE, ALL_MADE | fault).json()["message"] == f"Hand 2: {reason}"
        assert ann.get(f"/api/pads/{pad['id']}").json() == pad

    def test_a_stale_tab_cannot_overwrite_a_hand(self, ann):
        pad = new_pad(ann).json()
        assert [change(ann, pad, hand).status_code for hand in (ALL_MADE, NIL_FAILS)] == [200, 409]

    def test_it_is_listed_for_its_owner_alone(self, ann, ben):
        pad = new_pad(ann, ALL_MADE).json()
        path = f"/api/pads/{pad['id']}"
        assert [(p["names"], p["hands"]) for p in ann.get("/api/home").json()["pads"]] == [
            (NAMES, 1)
        ]
        assert {r.status_code for r in (ben.get(path), change(ben, pad), ben.delete(path))} == {404}
        assert ann.delete(path).status_code == 204
        assert ann.get("/api/home").json()["pads"] == []
