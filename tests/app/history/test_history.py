import json
from dataclasses import replace

from spades import CLASSIC, PRESETS, read_record, write_record
from tests.app.games import ONE_HAND, game_until, imported, is_finished
from tests.coach.positions import played_game
from tests.tabs import is_over, play_until


def test_a_game_is_kept_exported_imported_once_and_deleted(ann, ben):
    tab = ann.play_alone(rules={"hand_limit": 1})
    play_until([tab])
    (game,) = ann.call("list_games")["games"]
    assert game["id"] == tab.table["coach"]["game_id"]
    assert (game["finished"], game["opponents"]) == (True, "beginner")
    assert game["won"] == (tab.game["winner"] == "NS")
    text = ann.call("export_game", game_id=game["id"])["text"]
    assert ann.call("import_game", text=text) == {"id": game["id"], "new": False}

    first = ben.call("import_game", text=text)
    as_windows_saves_it = "\ufeff" + text.replace("\n", "\r\n")
    assert ben.call("import_game", text=as_windows_saves_it) == first | {"new": False}
    assert ben.call("get_statistics") == ann.call("get_statistics")
    assert ben.call("get_statistics")["totals"]["hands"] == game["hands"]
    assert ben.call("export_game", game_id=first["id"])["text"] == text

    ann.call("delete_game", game_id=game["id"])
    assert ann.call("list_games") == {"games": [], "total": 0}
    assert ann.call("get_statistics")["totals"]["hands"] == 0
    assert ann.host.stored_table(tab.code) is None
    assert ben.call("list_games")["total"] == 1


def test_deleting_a_shared_game_leaves_it_to_the_others(ann, ben, seat_two):
    tabs = seat_two(ann, ben, rules={"hand_limit": 1})
    play_until(tabs)
    game = {"game_id": tabs[0].table["coach"]["game_id"]}
    ann.call("delete_game", **game)
    assert ann.outcome("get_game", **game) == "missing"
    summary = ben.call("get_game", **game)["summary"]
    assert (summary["seat"], summary["opponents"]) == ("W", "people")


def test_a_faulty_import_names_its_line_and_stores_nothing(ann):
    lines = write_record(played_game(ONE_HAND, "faulty")).splitlines()
    lines[14] = "Trick: S XX"
    refusal = ann.refusal("import_game", text="\n".join(lines))
    assert refusal["kind"] == "invalid"
    assert refusal["message"].startswith("line 15: 'XX' is not")
    two_player = write_record(played_game(replace(PRESETS["1v1"], hand_limit=1), "two"))
    assert "no East seat" in ann.refusal("import_game", text=two_player, seat="E")["message"]
    assert ann.call("list_games")["total"] == 0


def test_an_imported_games_names_stay_text_and_its_date_orders_it(ann):
    older = imported(ann, "older", Date="2020-02-03", North='<b>"Al"</b>\x07', West="Casual bot")
    newer = imported(ann, "newer", Date="last summer")
    assert [game["id"] for game in ann.call("list_games")["games"]] == [newer, older]
    assert [game["id"] for game in ann.call("list_games", offset=1, limit=1)["games"]] == [older]
    detail = ann.call("get_game", game_id=older)
    assert (detail["names"]["N"], detail["bots"]) == ('<b>"Al"</b>', ["W"])
    assert read_record(ann.call("export_game", game_id=older)["text"]).tags["Date"] == "2020-02-03"


def test_a_review_reports_progress_and_feeds_the_statistics(ann):
    game = imported(ann)
    answers = [ann.call("get_review", game_id=game)]
    while not answers[-1]["done"]:
        answers.append(ann.call("get_review", game_id=game))
    progress, review = [answer["progress"] for answer in answers], answers[-1]["review"]
    assert progress == sorted(progress)
    (loss,) = ann.call("get_statistics")["losses"]
    assert (loss["choices"], loss["mean_loss"]) == (review["choices"], review["mean_loss"])

    steps = ann.call("get_hand", game_id=game, number=1)["steps"]
    assert [len(cards) for cards in steps[0]["cards"].values()] == [13] * 4
    assert steps[-1]["table"]["game"]["hand"]["phase"] == "over"
    for price in review["hands"][0]["prices"]:
        step = steps[price["step"]]
        assert (step["seat"], step["action"]) == ("S", price["action"])
        assert price["best"] in step["table"]["game"]["you"]["legal"]
    why = ann.call("ask_why", game_id=game, number=1, step=50)
    assert why["seat"] == steps[50]["seat"]
    assert "you" not in why["reason"].lower()
    assert ann.outcome("get_hand", game_id=game, number=0) == "missing"
    for step in (-1, len(steps) - 1):
        assert ann.outcome("ask_why", game_id=game, number=1, step=step) == "missing"


def test_nothing_reveals_a_hand_that_is_still_being_played(ann, ben):
    game = game_until(CLASSIC, "a secret seed", lambda g: len(g.hands) == 2 and g.turn == "S")
    tab = ann.open(ann.prepared_table(CLASSIC, game.seed, game.actions))
    own = {"game_id": tab.table["coach"]["game_id"]}
    assert ann.outcome("export_game", **own) == "forbidden"
    assert ann.outcome("get_hand", **own, number=2) == "missing"
    for operation in ("ask_why", "try_again"):
        assert ann.outcome(operation, **own, number=2, step=1) == "missing"
        assert ben.outcome(operation, **own, number=1, step=9) == "missing"
    detail, replay = ann.call("get_game", **own), ann.call("get_hand", **own, number=1)
    assert len(detail["sheet"]) == detail["summary"]["hands"] == 1
    assert {step["table"]["game"]["hand"]["number"] for step in replay["steps"]} == {1}
    assert game.seed not in json.dumps([detail, replay])
    for operation in ("get_game", "export_game", "get_review", "delete_game"):
        assert ben.outcome(operation, **own) == "missing"
    assert ben.outcome("get_hand", **own, number=1) == "missing"

    retry = ann.sit_down("try_again", **own, number=1, step=49)
    assert retry.you["seat"] == game.hands[0].rewound(49).progress.turn
    play_until([retry], is_finished)
    assert {table["game"]["hand"]["number"] for table in retry.snapshots} == {1}
    assert retry.refusal("ready", state=retry.table["state"])["kind"] == "illegal"
    assert ann.outcome("export_table", code=retry.code) == "forbidden"
    assert ann.call("list_games")["total"] == 1


def test_a_retry_that_wins_the_game_still_keeps_the_seed_secret(ann):
    game = imported(ann, "another secret seed")
    retry = ann.sit_down("try_again", game_id=game, number=1, step=55)
    play_until([retry], is_finished)
    assert is_over(retry.table)
    assert "another secret seed" not in json.dumps(retry.frames)
    assert ann.outcome("export_table", code=retry.code) == "forbidden"


def test_a_game_is_listed_under_the_players_own_name_for_its_rules(ann, ben):
    for player in (ann, ben):
        imported(player)
    ann.call("name_rules", name="Elsewhere", rules={"hand_limit": 2})
    ann.call("name_rules", name="one and done", rules={"hand_limit": 1, "target": 300})
    for player, name in ((ann, "one and done"), (ben, "House rules")):
        (game,) = player.call("list_games")["games"]
        assert player.call("get_game", game_id=game["id"])["summary"]["rules_name"] == name
        (wins,) = player.call("get_statistics")["totals"]["by_rules"]
        assert game["rules_name"] == wins["label"] == name


def test_a_preset_takes_a_players_name_only_at_that_names_own_target(ann):
    for name, target in (("Usual", 500), ("Quick", 200)):
        ann.call("name_rules", name=name, rules={"target": target})
    for target in (500, 200, 300):
        ann.play_alone(rules={"target": target})
        ann.host.advance(1)
    names = [game["rules_name"] for game in ann.call("list_games")["games"]]
    assert names == ["Classic", "Quick", "Classic"]


def test_a_game_never_takes_the_name_of_another_set(ann):
    def name(title, target):
        return ann.call("name_rules", name=title, rules={"hand_limit": 3, "target": target})["id"]

    def names_after_playing(*targets):
        for target in targets:
            ann.play_alone(rules={"hand_limit": 3, "target": target})
            ann.host.advance(1)
        return [game["rules_name"] for game in ann.call("list_games")["games"]][::-1]

    short = name("Short", 200)
    name("Long", 900)
    assert names_after_playing(200, 900, 500) == ["Short", "Long", "House rules"]
    ann.call("forget_rules", rules_id=short)
    name("Long", 200)
    assert names_after_playing()[:2] == ["Short", "Long"]
    name("Twin", 200)
    assert names_after_playing(200)[-1] == "Long or Twin"
