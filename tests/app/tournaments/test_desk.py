"""The desk behind its operations: storage, links, pads and files."""

import csv
import json

from spades.app.base.compression import compress, decompress
from tests.app.belongings.support import backup, restore
from tests.app.tournaments.support import Organiser, settings

BY_SIDE = {"by_side": True, "bids": [7, 4], "tricks": [7, 6]}


def score(player, pad, *hands, **changes):
    kept = {
        name: pad[name]
        for name in ("revision", "names", "minutes", "ends_at", "last_hand", "fixture")
    }
    entries = kept | {"rules": pad["rules"]["options"], "hands": [*pad["hands"], *hands]} | changes
    return player.call("change_pad", pad_id=pad["id"], **entries)


def test_a_desk_is_stored_and_is_its_owners_alone(host, ann, ben):
    desk = Organiser(ann)
    desk.change("start-clock")
    host.advance(600)
    host.restart()
    now = desk.call("get_tournament")
    assert now["shown"] == desk.shown
    assert now["shown"]["playing"][0]["ends_at"] - now["now"] == 30 * 60
    assert ben.refusal("get_tournament", tournament_id=now["id"])["kind"] == "missing"
    assert ben.refusal("change_tournament", **desk.asking("reset-clock"))["kind"] == "missing"


def test_faulty_changes_are_refused_and_a_preview_stores_nothing(ann):
    desk = Organiser(ann)
    stale, game = desk.asking("undo-draw"), desk.finish_a_game()["id"]
    assert ann.refusal("change_tournament", **stale)["kind"] == "stale"
    assert "a tie plays one more hand" in desk.refusal("result", game=game, scores=[90, 90])
    assert "two pairs" in desk.refusal("result", game=game, scores=[9, 0], winner=40)
    assert "not in the draw" in desk.refusal("result", game="w1-0-1", scores=[9, 0])
    assert "the draw stands" in desk.refusal("undo-draw")
    assert "format" in desk.refusal("settings", settings=settings("double"))
    assert "Line 2" in desk.refusal("enter", text="Cy & Di\nEd, Flo, Gus")
    assert (
        "partners"
        in ann.refusal("add_tournament", **settings("single", rules={"table": "solo"}))["message"]
    )
    effects = ann.call("preview_change", **desk.asking("remove-result", game=game))
    assert [one["id"] for one in effects["to_play"]] == [game]
    assert desk.call("get_tournament")["shown"] == desk.shown


def test_a_link_follows_the_desk_until_it_is_ended(ann, ben):
    desk = Organiser(ann, "round-robin")
    code = desk.call("share_tournament", shared=True)["link_code"]
    first = ben.call("follow_tournament", code=code.lower())
    assert ben.call("follow_tournament", code=code, mark=first["mark"])["shown"] is None
    desk.finish_a_game()
    assert ben.call("follow_tournament", code=code, mark=first["mark"])["shown"] == desk.shown
    desk.call("share_tournament", shared=False)
    assert ben.refusal("follow_tournament", code=code)["kind"] == "missing"


def test_a_later_copy_stands_in_a_merge_and_keeps_the_link(ann, ben):
    desk = Organiser(ann)
    code = desk.call("share_tournament", shared=True)["link_code"]
    assert [restore(ben, backup(ann)) for _ in "12"] == [{"Tournaments": 1}, {}]
    (copy,) = ben.call("list_tournaments")["tournaments"]
    desk.player, desk.desk = ben, ben.call("get_tournament", tournament_id=copy["id"])
    desk.finish_a_game()
    assert restore(ann, backup(ben)) == {"Tournaments": 1}
    assert len(ann.call("list_tournaments")["tournaments"]) == 1
    assert ben.call("follow_tournament", code=code)["shown"] == desk.shown
    ann.call("delete_player")
    assert ben.refusal("follow_tournament", code=code)["kind"] == "missing"


def test_names_stay_text_in_a_spreadsheet(ann):
    desk = Organiser(ann, "round-robin", 3)
    game = desk.finish_a_game()
    desk.change("pair", pair=game["pairs"][0], players=["=1+2", 'Zoë "Z", Sr'], withdrawn=False)
    for part in ("results", "standings"):
        rows = list(csv.reader(desk.call("export_tournament", part=part)["text"].splitlines()))
        assert rows[1][1] == '\'=1+2 & Zoë "Z", Sr'


def test_a_table_keeps_its_own_score_and_its_result_counts_once(host, ann, ben):
    desk = Organiser(ann)
    game = desk.shown["playing"][1]
    early = desk.call("get_tickets")["tokens"][game["id"]]
    desk.change("start-clock")
    first = ben.call("open_ticket", token=early)
    pad = ben.call("open_ticket", token=desk.call("get_tickets")["tokens"][game["id"]])
    assert (pad["id"], pad["names"]) == (first["id"], ["Ann1", "Ann2", "Ben1", "Ben2"])
    assert (pad["rules"]["target"], pad["ends_at"] - pad["now"]) == (350, 40 * 60)

    pad = score(ben, pad, BY_SIDE)
    assert "no result" in ben.refusal("get_slip", pad_id=pad["id"])["message"]
    host.advance(40 * 60)
    pad = score(ben, pad, BY_SIDE | {"adjustments": [{"side": "NS", "is_set": True}]})
    token = ben.call("get_slip", pad_id=pad["id"])["token"]

    assert "not kept here" in ben.refusal("read_slip", token=token)["message"]
    slip = ann.call("read_slip", token=token)
    assert [slip["claimed"][name] for name in ("scores", "winner", "how")] == [[0, 84], 2, "clock"]
    assert (slip["same_rules"], slip["entered"], slip["desk"]["shown"]) == (True, None, desk.shown)
    desk.change("slip", token=token)
    assert ann.call("read_slip", token=token)["entered"]["winner"] == 2
    assert "already" in desk.refusal("slip", token=token)

    def altered(**fields):
        return compress(json.dumps(json.loads(decompress(token, 999)) | fields).encode())

    assert "another tournament" in Organiser(ann).refusal("slip", token=token)
    assert "not in the draw" in desk.refusal("slip", token=altered(game="w1-0-2"))
    for damaged in (token[:-9], altered(winner=7), altered(scores=[10**9, 0]), early):
        assert "damaged" in desk.refusal("slip", token=damaged)


def test_when_time_is_up_the_hand_is_finished_and_a_tie_plays_one_more(host, ann):
    pad = ann.call("add_pad", names=list("ABCD"), rules={"bags": "ignored"}, minutes=5)
    pad = score(ann, pad, BY_SIDE, ends_at=pad["now"] + 300)
    host.advance(300)
    levelling = BY_SIDE | {"bids": [4, 7], "tricks": [6, 7]}
    tied = score(ann, pad, levelling)
    assert score(ann, pad, levelling) == tied
    assert (tied["last_hand"], tied["winner"]) == (2, None)
    won = score(ann, tied, levelling)
    assert (won["winner"], won["final_hand"], won["ended_on_time"]) == ("EW", 3, True)
    assert won["sheet"][-1]["ending"] == "Time was called, and the leader wins."
    assert score(ann, won, ends_at=None, last_hand=None)["winner"] is None
