"""A record that starts in mid-game keeps its score, its dealer and its hands' numbers."""

from pathlib import Path

from spades import CLASSIC, Game, Seat, Standing, read_record
from spades.coach.luck import luck_of
from spades.rules.game import Start
from tests.app.belongings.support import backup, restore

RECORD = (Path(__file__).parents[2] / "released/real-deals/mid-game.txt").read_text("utf-8")
ONE_HAND = RECORD[: RECORD.index('[Hand "6"]')]


def test_it_is_reviewed_tried_again_backed_up_and_exported(ann, ben):
    game = {"game_id": ann.call("import_game", text=ONE_HAND)["id"]}
    (row,) = ann.call("get_game", **game)["sheet"]
    assert (row["number"], row["dealer"], row["sides"][0]["total"]) == (5, "N", 312)
    assert ann.outcome("get_hand", **game, number=1) == "missing"
    assert ann.call("get_hand", **game, number=5)["steps"][0]["seat"] == "E"
    while not (progress := ann.call("get_review", **game))["done"]:
        pass
    (hand,) = progress["review"]["hands"]
    assert (hand["number"], hand["luck"][0]["before"] > 0.8) == (5, True)

    tab = ann.sit_down("try_again", **game, number=5, step=hand["prices"][1]["step"])
    assert (tab.game["hand"]["number"], tab.game["hand"]["dealer"]) == (5, "N")
    again = ann.host.stored_table(tab.code).match.game
    assert again.scores == {"NS": 230, "EW": -40}

    assert restore(ben, backup(ann))["Games"] == 1
    copy = {"game_id": ben.call("list_games")["games"][0]["id"]}
    assert ben.call("get_review", **copy)["review"] == progress["review"]
    assert read_record(ben.call("export_game", **copy)["text"]).game == read_record(ONE_HAND).game


def test_the_same_cards_at_another_score_are_another_game(ann):
    scoreless = "\n".join(line for line in ONE_HAND.splitlines() if not line.startswith("[Score "))
    assert ann.call("import_game", text=scoreless)["new"]
    assert ann.call("import_game", text=scoreless.replace("NS 230", "NS 130"))["new"]
    assert not ann.call("import_game", text=ONE_HAND)["new"]


def test_luck_belongs_to_the_cards_whoever_deals():
    deck = read_record(ONE_HAND).game.deals[0]

    def luck(scores, dealer):
        start = Start(Standing(scores, (0, 0), 4), dealer)
        hand = Game.from_deals(CLASSIC, [deck], start=start).hand
        return [(one.before, one.cards) for one in luck_of(hand, start.standing)]

    assert luck((230, -40), Seat.NORTH) == luck((-40, 230), Seat.EAST)[::-1]
