import json
from dataclasses import replace

from spades import CLASSIC, PRESETS, read_record, write_record
from tests.coach.positions import played_game
from tests.server.clients import prepared_table, stored_table
from tests.server.coaching import ONE_HAND, fetch, game_until, imported, is_finished, open_new, post
from tests.tabs import is_over, play_until


def test_a_game_is_kept_exported_imported_once_and_deleted(server, ann, ben):
    tab = ann.play_alone(rules={"hand_limit": 1})
    play_until([tab])
    (game,) = fetch(ann, "/games")["games"]
    assert game["id"] == tab.table["coach"]["game_id"]
    assert (game["finished"], game["opponents"]) == (True, "beginner")
    assert game["won"] == (tab.game["winner"] == "NS")
    text = ann.get(f"/api/games/{game['id']}/record").text
    assert post(ann, "/games", text=text).json() == {"id": game["id"], "new": False}

    first = post(ben, "/games", text=text).json()
    as_windows_saves_it = "\ufeff" + text.replace("\n", "\r\n")
    assert post(ben, "/games", text=as_windows_saves_it).json() == first | {"new": False}
    assert fetch(ben, "/statistics") == fetch(ann, "/statistics")
    assert fetch(ben, "/statistics")["totals"]["hands"] == game["hands"]
    assert ben.get(f"/api/games/{first['id']}/record").text == text

    assert ann.delete(f"/api/games/{game['id']}").status_code == 204
    assert fetch(ann, "/games") == {"games": [], "total": 0}
    assert fetch(ann, "/statistics")["totals"]["hands"] == 0
    assert stored_table(server, tab.code) is None
    assert fetch(ben, "/games")["total"] == 1


def test_deleting_a_shared_game_leaves_it_to_the_others(ann, ben, seat_two):
    tabs = seat_two(ann, ben, rules={"hand_limit": 1})
    play_until(tabs)
    path = f"/api/games/{tabs[0].table['coach']['game_id']}"
    assert ann.delete(path).status_code == 204
    assert ann.get(path).status_code == 404
    summary = ben.get(path).json()["summary"]
    assert (summary["seat"], summary["opponents"]) == ("W", "people")


def test_a_faulty_import_names_its_line_and_stores_nothing(ann):
    lines = write_record(played_game(ONE_HAND, "faulty")).splitlines()
    lines[14] = "Trick: S XX"
    refusal = post(ann, "/games", text="\n".join(lines))
    assert refusal.status_code == 422
    assert refusal.json()["message"].startswith("line 15: 'XX' is not")
    two_player = write_record(played_game(replace(PRESETS["1v1"], hand_limit=1), "two"))
    assert "no East seat" in post(ann, "/games", text=two_player, seat="E").json()["message"]
    assert fetch(ann, "/games")["total"] == 0


def test_an_imported_games_names_stay_text_and_its_date_orders_it(ann):
    older = imported(ann, "older", Date="2020-02-03", North='<b>"Al"</b>\x07', West="Casual bot")
    newer = imported(ann, "newer", Date="last summer")
    assert [game["id"] for game in fetch(ann, "/games")["games"]] == [newer, older]
    assert [game["id"] for game in fetch(ann, "/games", offset=1, limit=1)["games"]] == [older]
    detail = fetch(ann, f"/games/{older}")
    assert (detail["names"]["N"], detail["bots"]) == ('<b>"Al"</b>', ["W"])
    assert read_record(ann.get(f"/api/games/{older}/record").text).tags["Date"] == "2020-02-03"


def test_a_review_reports_progress_and_feeds_the_statistics(ann):
    game = imported(ann)
    answers = [fetch(ann, f"/games/{game}/review")]
    while not answers[-1]["done"]:
        answers.append(fetch(ann, f"/games/{game}/review"))
    progress, review = [answer["progress"] for answer in answers], answers[-1]["review"]
    assert progress == sorted(progress)
    (loss,) = fetch(ann, "/statistics")["losses"]
    assert (loss["choices"], loss["mean_loss"]) == (review["choices"], review["mean_loss"])

    steps = fetch(ann, f"/games/{game}/hands/1")["steps"]
    assert [len(cards) for cards in steps[0]["cards"].values()] == [13] * 4
    assert steps[-1]["table"]["game"]["hand"]["phase"] == "over"
    for price in review["hands"][0]["prices"]:
        step = steps[price["step"]]
        assert (step["seat"], step["action"]) == ("S", price["action"])
        assert price["best"] in step["table"]["game"]["you"]["legal"]
    why = fetch(ann, f"/games/{game}/hands/1/steps/50/why")
    assert why["seat"] == steps[50]["seat"]
    assert "you" not in why["reason"].lower()
    for path in ("hands/0", "hands/1/steps/-1/why", f"hands/1/steps/{len(steps) - 1}/why"):
        assert ann.get(f"/api/games/{game}/{path}").status_code == 404


def test_nothing_reveals_a_hand_that_is_still_being_played(ann, ben):
    game = game_until(CLASSIC, "a secret seed", lambda g: len(g.hands) == 2 and g.turn == "S")
    tab = ann.open(prepared_table(ann, CLASSIC, game.seed, game.actions))
    path = f"/api/games/{tab.table['coach']['game_id']}"
    assert ann.get(f"{path}/record").status_code == 403
    assert ann.get(f"{path}/hands/2").status_code == 404
    assert ann.get(f"{path}/hands/2/steps/1/why").status_code == 404
    assert ann.post(f"{path}/hands/2/steps/1/retry").status_code == 404
    detail, replay = ann.get(path), ann.get(f"{path}/hands/1")
    assert len(detail.json()["sheet"]) == detail.json()["summary"]["hands"] == 1
    assert {step["table"]["game"]["hand"]["number"] for step in replay.json()["steps"]} == {1}
    assert game.seed not in detail.text + replay.text
    for ending in ("", "/record", "/review", "/hands/1", "/hands/1/steps/9/why"):
        assert ben.get(path + ending).status_code == 404
    assert ben.delete(path).status_code == 404

    retry = open_new(ann, path.removeprefix("/api") + "/hands/1/steps/49/retry")
    assert retry.you["seat"] == game.hands[0].rewound(49).progress.turn
    play_until([retry], is_finished)
    assert {table["game"]["hand"]["number"] for table in retry.snapshots} == {1}
    assert retry.refusal("ready", state=retry.table["state"])["kind"] == "illegal"
    assert ann.get(f"/api/tables/{retry.code}/record").status_code == 403
    assert fetch(ann, "/games")["total"] == 1


def test_a_retry_that_wins_the_game_still_keeps_the_seed_secret(ann):
    game = imported(ann, "another secret seed")
    retry = open_new(ann, f"/games/{game}/hands/1/steps/55/retry")
    play_until([retry], is_finished)
    assert is_over(retry.table)
    assert "another secret seed" not in json.dumps(retry.frames)
    assert ann.get(f"/api/tables/{retry.code}/record").status_code == 403
