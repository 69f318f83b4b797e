from itertools import count

from spades import CLASSIC, Phase
from spades.coach.counting_cards import can_claim
from spades.coach.lessons import LESSONS
from spades.coach.puzzles import load_puzzles
from tests.server.clients import prepared_table
from tests.server.coaching import ask, fetch, game_until, is_finished, open_new, post
from tests.tabs import in_phase, my_turn, play_until


def helped(browser):
    return fetch(browser, "/games")["games"][0]["helped"]


def test_a_hint_is_legal_and_marks_the_game(ann):
    tab = ann.play_alone()
    assert not helped(ann)
    assert ask(ann, tab, "hint").json()["action"] in tab.you["legal"]
    assert helped(ann)
    assert len(ask(ann, tab, "bid-help").json()["passes"]) == 3
    assert post(ann, f"/tables/{tab.code}/hint", state=99).status_code == 409
    play_until([tab], lambda table: in_phase("play")(table) and my_turn(table))
    assert ask(ann, tab, "bid-help").json()["message"] == "It is not your turn to bid"


def test_a_shared_table_has_only_hints_and_only_if_its_host_allows(ann, ben, seat_two):
    host, _ = seat_two(ann, ben)
    assert not host.table["coach"]["hints"]
    assert host.table["coach"]["tracker"] is None
    assert {ask(ann, host, what).status_code for what in ("hint", "undo", "claim")} == {403}
    host, guest = seat_two(ann, ben, hints_allowed=True)
    assert ask(ben, guest, "hint").json()["message"] == "It is not your turn"
    assert ask(ann, host, "hint").status_code == 200
    assert ask(ann, host, "undo").status_code == 403
    assert (helped(ann), helped(ben)) == (True, False)


def test_undo_returns_to_the_last_choice(ann):
    tab = ann.play_alone()
    before = tab.game
    assert not tab.table["coach"]["can_undo"]
    assert ask(ann, tab, "undo").status_code == 422
    tab.step(action=3)
    state = tab.until(my_turn)["state"]
    assert tab.table["coach"]["can_undo"]
    assert ask(ann, tab, "undo").status_code == 204
    assert tab.until(lambda table: table["state"] > state)["game"] == before
    assert helped(ann)


def test_an_undone_blind_nil_cannot_be_bid_again_with_the_cards_seen(ann):
    tab = ann.open(prepared_table(ann, CLASSIC, "blind", offer="always"))
    tab.step(action="blind")
    tab.until(my_turn)
    ask(ann, tab, "undo").raise_for_status()
    tab.until(in_phase("bid"))
    assert 3 in tab.you["legal"]
    assert "blind" not in tab.you["legal"]


def test_claim_ends_the_hand_only_when_the_rest_is_sure(ann):
    def stops(game):
        return len(game.hands) > 1 or (game.turn == "S" and can_claim(game.view(game.turn)))

    games = (game_until(CLASSIC, f"claim {n}", stops) for n in count())
    game = next(game for game in games if game.phase is Phase.PLAY)
    early = ann.open(prepared_table(ann, CLASSIC, game.seed, game.actions[:8]))
    assert not early.table["coach"]["can_claim"]
    assert ask(ann, early, "claim").status_code == 422

    tab = ann.open(prepared_table(ann, CLASSIC, game.seed, game.actions))
    assert tab.table["coach"]["can_claim"]
    expected = game.hand.progress.taken["S"] + len(tab.you["cards"])
    assert ask(ann, tab, "claim").status_code == 204
    tab.until(in_phase("over"))
    assert [s["tricks"] for s in tab.game["hand"]["seats"] if s["seat"] == "S"] == [expected]
    assert ask(ann, tab, "undo").status_code == 422
    assert not helped(ann)


def test_a_lesson_is_played_at_a_table_and_stays_out_of_the_history(ann):
    assert [one["id"] for one in fetch(ann, "/lessons")["lessons"]] == list(LESSONS)
    tab = open_new(ann, "/lessons/bags")
    assert (tab.table["kind"], tab.table["coach"]["lesson"]["done"]) == ("lesson", False)
    play_until([tab], is_finished, lambda _: tab.table["coach"]["lesson"]["suggestion"])
    lesson = tab.table["coach"]["lesson"]
    assert (lesson["done"], lesson["next"]) == (True, "nil")
    assert lesson["note"].startswith("Your side scores")
    for kind in ("ready", "start"):
        assert "last hand" in tab.refusal(kind, state=tab.table["state"])["message"]
    assert fetch(ann, "/games")["total"] == 0
    assert fetch(ann, "/home")["tables"] == []
    assert post(ann, "/lessons/juggling").status_code == 404


def test_a_puzzle_is_missed_then_solved_and_stays_solved(ann, ben):
    puzzle = next(one for one in load_puzzles().values() if one.theme == "covering")
    path, wrong = f"/puzzles/{puzzle.id}", next(iter(puzzle.losses))

    def status(browser):
        listed = fetch(browser, "/puzzles")["puzzles"]
        return next(one["status"] for one in listed if one["id"] == puzzle.id)

    assert {puzzle.best, wrong} <= set(fetch(ann, path)["table"]["game"]["you"]["legal"])
    assert post(ann, path, action=3).status_code == 422
    assert status(ann) == "new"
    missed = post(ann, path, action=wrong).json()
    assert (missed["correct"], missed["loss"] > 0, status(ann)) == (False, True, "missed")
    assert all(post(ann, path, action=one).json()["correct"] for one in missed["accepted"])
    post(ann, path, action=wrong)
    assert (status(ann), status(ben)) == ("solved", "new")
