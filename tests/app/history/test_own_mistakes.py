"""Mistakes that come back as puzzles, and the habits that they add up to."""

from spades import Game, Seat, write_record
from spades.bots.counting import advise
from spades.coach.habits import costliest_habits
from spades.rules.dealing import stack
from tests.app.games import ONE_HAND
from tests.support import deal

DAY = 24 * 60 * 60


def foolish_nil(player):
    """Import and review a game in which South bids nil with the top spades."""
    dealt = deal(S="AKQJ.432.432.432")
    deck = stack(ONE_HAND, {seat: dealt.cards_of(seat) for seat in Seat}, Seat.EAST)
    game = Game.from_deals(ONE_HAND, [deck], ["look", 0])
    while game.turn:
        game = game.act(advise(game.view(game.turn)).action)
    game_id = player.call("import_game", text=write_record(game))["id"]
    while not player.call("get_review", game_id=game_id)["done"]:
        pass
    return game_id


def test_a_mistake_comes_back_further_apart_until_it_is_learnt(ann, ben):
    game_id = foolish_nil(ann)
    puzzle = {"puzzle_id": f"{game_id}-1-1"}

    def is_due():
        return puzzle["puzzle_id"] in [one["id"] for one in ann.call("list_puzzles")["own"]]

    (habit,) = (h for h in ann.call("get_statistics")["habits"] if h["habit"] == "risky-nils")
    assert (habit["mistakes"], habit["lesson"], habit["trend"]) == (1, "nil", None)
    assert (habit["is_clear"], ann.call("get_statistics")["hands_to_review"]) == (False, 9)
    (slip,) = habit["worst"]
    assert (slip["game_id"], slip["hand"], slip["step"], slip["action"]) == (game_id, 1, 1, 0)
    assert is_due()
    assert ben.outcome("get_puzzle", **puzzle) == "missing"
    shown = ann.call("get_puzzle", **puzzle)
    assert (shown["summary"]["game_id"], shown["table"]["game"]["you"]["seat"]) == (game_id, "S")

    missed = ann.call("try_puzzle", **puzzle, action=0)
    assert missed["why_not"].startswith("Nil fails")
    # The right answer straight after a wrong one earns no longer wait.
    assert ann.call("try_puzzle", **puzzle, action=missed["best"])["correct"]
    for wait in (600, DAY, 4 * DAY):
        ann.host.advance(wait - 1)
        assert not is_due()
        ann.host.advance(1)
        assert is_due()
        ann.call("try_puzzle", **puzzle, action=missed["best"])
    ann.host.advance(100 * DAY)
    assert not is_due()

    ann.call("change_imported_seat", game_id=game_id, seat="W")
    assert ann.call("get_statistics")["habits"] == []
    ann.call("change_imported_seat", game_id=game_id, seat="S")
    assert is_due()
    ann.call("delete_game", game_id=game_id)
    assert ann.outcome("get_puzzle", **puzzle) == "missing"


def test_habits_are_ranked_by_their_cost_and_say_whether_they_shrink():
    older = [[("underbidding", 0.02), ("late-bags", 0.05)]] * 6
    newer = [[("late-bags", 0.05), ("uncovered-nils", 0.01)]] * 6
    found = [(one.habit, one.mistakes, one.trend) for one in costliest_habits(older + newer)]
    assert found == [
        ("late-bags", 12, "steady"),
        ("underbidding", 6, "shrinking"),
        ("uncovered-nils", 6, "growing"),
    ]


def test_a_habit_is_clear_only_in_several_hands_and_a_small_change_is_no_trend():
    bags, disaster = [("late-bags", 0.02)], [("risky-nils", 0.3)] * 3
    hands = [bags, bags, bags, bags, [], [], [], [], disaster, bags]
    found = [(one.habit, one.is_clear, one.trend) for one in costliest_habits(hands)]
    assert found == [("late-bags", True, "steady"), ("risky-nils", False, "steady")]
    assert not any(one.is_clear for one in costliest_habits(hands[:9]))
