"""What an imported record keeps: its marks, its seat, and deals that have no seed."""

from spades import CLASSIC, Game, read_record, write_record
from spades.bots import bots_version
from tests.app.games import ONE_HAND, game_until, imported, is_finished
from tests.coach.positions import played_game
from tests.tabs import play_until


def only_game(player):
    (game,) = player.call("list_games")["games"]
    return game


def test_real_deals_are_imported_replayed_reviewed_and_marked(ann):
    played = game_until(CLASSIC, "real", lambda game: len(game.hands) == 2).hands[0]
    text = write_record(Game.from_deals(CLASSIC, [played.deck], played.actions))
    own = {"game_id": ann.call("import_game", text=text)["id"]}
    ann.host.restart()
    assert (only_game(ann)["checkable"], only_game(ann)["hands"]) == (False, 1)
    assert len(ann.call("get_hand", **own, number=1)["steps"]) == len(played.actions) + 1
    while not (answer := ann.call("get_review", **own))["done"]:
        pass
    assert answer["review"]["hands"][0]["bots"] == bots_version()
    exported = read_record(ann.call("export_game", **own)["text"]).game
    assert (exported.is_checkable, exported.actions) == (False, played.actions)
    assert ann.call("import_game", text=text)["new"] is False

    retry = ann.sit_down("try_again", **own, number=1, step=50)
    play_until([retry], is_finished)
    assert retry.game["hand"]["phase"] == "over"


def test_the_practice_mark_survives_export_and_import(ann):
    game_id = imported(ann, Practice="Yes")
    assert only_game(ann)["kind"] == "practice"
    assert ann.call("get_statistics")["totals"]["hands"] == 0
    assert read_record(ann.call("export_game", game_id=game_id)["text"]).tags["Practice"] == "yes"


def test_a_game_imported_with_the_wrong_seat_is_corrected(ann, ben):
    tags = {"South": "Sue", "West": "Ann", "Helped": "yes"}
    text = write_record(played_game(ONE_HAND, "kept"), tags)
    game_id = ann.call("import_game", text=text)["id"]
    as_south = only_game(ann)
    ann.call("change_imported_seat", game_id=game_id, seat="W")
    ben.call("import_game", text=text, seat="W")
    assert only_game(ann) == only_game(ben) | {"id": game_id}
    assert (only_game(ann)["won"], only_game(ann)["helped"]) == (not as_south["won"], True)
    assert ann.call("get_statistics") == ben.call("get_statistics")
    assert ann.call("get_game", game_id=game_id)["names"]["S"] == "Sue"
    assert ben.outcome("change_imported_seat", game_id=game_id, seat="N") == "missing"
    ann.call("import_game", text=text, seat="S")
    assert only_game(ann) == as_south


def test_a_seat_that_was_really_played_cannot_be_changed(ann):
    own = {"game_id": ann.play_alone().table["coach"]["game_id"]}
    assert ann.outcome("change_imported_seat", **own, seat="W") == "forbidden"


def test_a_game_without_a_winner_is_counted_apart(ann):
    game = game_until(CLASSIC, "unfinished", lambda game: len(game.hands) == 2)
    ann.call("import_game", text=write_record(game))
    totals = ann.call("get_statistics")["totals"]
    assert (totals["overall"]["games"], totals["undecided"], totals["hands"]) == (0, 1, 1)
