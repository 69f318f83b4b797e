from itertools import count

from spades import CLASSIC, Card, Phase
from spades.bots.counting import CountingBot
from spades.coach.claims import can_claim
from spades.coach.lesson_scripts import LESSONS
from spades.coach.puzzles import load_puzzles
from tests.app.games import at, game_until, is_finished
from tests.tabs import in_phase, my_turn, play_until


def helped(player):
    return player.call("list_games")["games"][0]["helped"]


def test_a_hint_is_legal_and_marks_the_game(ann):
    tab = ann.play_alone()
    assert not helped(ann)
    assert ann.call("get_hint", **at(tab))["action"] in tab.you["legal"]
    assert helped(ann)
    assert len(ann.call("get_bid_help", **at(tab))["passes"]) == 3
    assert ann.outcome("get_hint", code=tab.code, state=99) == "stale"
    play_until([tab], lambda table: in_phase("play")(table) and my_turn(table))
    assert ann.refusal("get_bid_help", **at(tab))["message"] == "It is not your turn to bid"


def test_a_shared_table_has_no_undo_and_hints_only_if_its_host_allows(ann, ben, seat_two):
    host, _ = seat_two(ann, ben)
    assert not host.table["coach"]["hints"]
    assert host.table["coach"]["tracker"] is None
    assert {ann.outcome(what, **at(host)) for what in ("get_hint", "undo", "finish_hand")} == {
        "forbidden"
    }
    ann.host.advance(1)
    host, guest = seat_two(ann, ben, hints_allowed=True)
    assert ben.refusal("get_hint", **at(guest))["message"] == "It is not your turn"
    assert ann.outcome("get_hint", **at(host)) == "done"
    assert ann.outcome("undo", **at(host)) == "forbidden"
    assert (helped(ann), helped(ben)) == (True, False)


def test_undo_returns_to_the_last_choice(ann):
    tab = ann.play_alone()
    before = tab.game
    assert not tab.table["coach"]["can_undo"]
    assert ann.outcome("undo", **at(tab)) == "illegal"
    tab.step(action=3)
    state = tab.until(my_turn)["state"]
    assert tab.table["coach"]["can_undo"]
    assert ann.outcome("undo", **at(tab)) == "done"
    assert tab.until(lambda table: table["state"] > state)["game"] == before
    assert helped(ann)


def test_an_undone_blind_nil_cannot_be_bid_again_with_the_cards_seen(ann):
    tab = ann.open(ann.prepared_table(CLASSIC, "blind", offer="always"))
    tab.step(action="blind")
    tab.until(my_turn)
    ann.call("undo", **at(tab))
    tab.until(in_phase("bid"))
    assert 3 in tab.you["legal"]
    assert "blind" not in tab.you["legal"]


def test_claim_ends_the_hand_only_when_the_rest_is_sure(ann):
    def stops(game):
        return len(game.hands) > 1 or (game.turn == "S" and can_claim(game.view(game.turn)))

    games = (game_until(CLASSIC, f"claim {n}", stops) for n in count())
    game = next(game for game in games if game.phase is Phase.PLAY)
    early = ann.open(ann.prepared_table(CLASSIC, game.seed, game.actions[:8]))
    assert not early.table["coach"]["can_claim"]
    assert ann.outcome("claim", **at(early)) == "illegal"

    tab = ann.open(ann.prepared_table(CLASSIC, game.seed, game.actions))
    assert tab.table["coach"]["can_claim"]
    expected = game.hand.progress.taken["S"] + len(tab.you["cards"])
    assert ann.outcome("claim", **at(tab)) == "done"
    tab.until(in_phase("over"))
    assert [s["tricks"] for s in tab.game["hand"]["seats"] if s["seat"] == "S"] == [expected]
    assert ann.outcome("undo", **at(tab)) == "illegal"
    assert not helped(ann)


def test_a_lesson_is_played_at_a_table_and_stays_out_of_the_history(ann):
    assert [one["id"] for one in ann.call("list_lessons")["lessons"]] == list(LESSONS)
    tab = ann.sit_down("start_lesson", lesson_id="bags")
    assert (tab.table["kind"], tab.table["coach"]["lesson"]["done"]) == ("lesson", False)
    play_until([tab], is_finished, lambda _: tab.table["coach"]["lesson"]["suggestion"])
    lesson = tab.table["coach"]["lesson"]
    assert (lesson["done"], lesson["next"]) == (True, "nil")
    assert lesson["note"].startswith("Your side scores")
    for kind in ("ready", "start"):
        assert "last hand" in tab.refusal(kind, state=tab.table["state"])["message"]
    assert ann.call("list_games")["total"] == 0
    assert ann.call("get_home")["tables"] == []
    assert ann.outcome("start_lesson", lesson_id="juggling") == "missing"


def test_a_puzzle_is_missed_then_solved_and_stays_solved(ann, ben):
    covering = (one for one in load_puzzles().values() if one.theme == "covering")
    puzzle = max(covering, key=lambda one: min(one.losses.values()))
    wrong = next(iter(puzzle.losses))

    def attempt(action):
        return ann.call("try_puzzle", puzzle_id=puzzle.id, action=action)

    def status(player):
        listed = player.call("list_puzzles")["puzzles"]
        return next(one["status"] for one in listed if one["id"] == puzzle.id)

    assert {puzzle.best, wrong} <= set(
        ann.call("get_puzzle", puzzle_id=puzzle.id)["table"]["game"]["you"]["legal"]
    )
    assert ann.outcome("try_puzzle", puzzle_id=puzzle.id, action=3) == "illegal"
    assert status(ann) == "new"
    missed = attempt(wrong)
    assert (missed["correct"], missed["loss"] > 0, status(ann)) == (False, True, "missed")
    assert "after the best choice" in missed["why_not"]
    assert Card(missed["best"]).label not in missed["why_not"]
    assert all(attempt(one)["correct"] for one in missed["accepted"])
    attempt(wrong)
    assert (status(ann), status(ben)) == ("solved", "new")


def test_a_claim_among_friends_shows_everyone_its_cards(ann, ben, seat_two):
    host, guest = seat_two(ann, ben, rules={"target": 2000})
    play_until([host, guest], lambda table: table["coach"]["can_claim"])
    cards = [card["card"] for card in host.you["cards"]]
    assert ben.outcome("claim", **at(guest)) == "illegal"
    assert ann.outcome("claim", **at(host)) == "done"
    claim = guest.until(in_phase("over"))["game"]["claim"]
    assert (claim["seat"], [face["card"] for face in claim["cards"]]) == ("S", cards)
    assert not helped(ann)


def test_expert_finishes_one_hand_and_the_game_is_marked(ann, monkeypatch):
    levels = set()

    def quick_bot(level, **_):
        levels.add(level)
        return CountingBot()

    monkeypatch.setattr("spades.app.tables.live.bots.make_bot", quick_bot)
    tab = ann.play_alone()
    assert ann.outcome("finish_hand", **at(tab)) == "illegal"
    play_until([tab], lambda table: in_phase("play")(table) and my_turn(table))
    assert (helped(ann), levels) == (False, {"beginner"})
    ann.call("finish_hand", **at(tab))
    tab.until(in_phase("over"))
    assert (helped(ann), levels) == (True, {"beginner", "expert"})
    tab.step("ready")
    assert my_turn(tab.catch_up())
