import re
from collections import Counter
from itertools import product

import numpy as np
import pytest

from spades import CLASSIC, Game, Seat, parse_action
from spades.bots.counting import advise
from spades.bots.rollouts import Outcomes
from spades.cli.main import main
from spades.coach.lessons import LESSONS, commentary
from spades.coach.mining import mine
from spades.coach.puzzles import DIFFICULTIES, THEMES, load_puzzles
from spades.coach.reasons import reason_for
from spades.coach.weighing import Weighing
from spades.rules.scoring import count_of

FIRST_REASONS = {
    "following": "top-card",
    "trumps": "trump",
    "bidding": "count",
    "bags": "shed",
    "nil": "nil-hand",
    "covering": "cover",
}


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_opens_on_its_point_and_leads_a_learner_to_its_end(lesson):
    hand = Game.replay(CLASSIC, lesson.seed, lesson.actions.split()).hand
    view = hand.view(Seat.SOUTH)
    assert reason_for(view, lesson.advice(view).action).kind == FIRST_REASONS[lesson.id]
    while not lesson.is_done(view := hand.view(Seat.SOUTH)):
        if view.legal_actions:
            hand = hand.act(lesson.advice(view).action)
        else:
            assert commentary(view).endswith(".")
            hand = hand.act(advise(hand.view(hand.progress.turn)).action)
    assert len(hand.actions) > len(lesson.actions.split())


def test_a_hundred_puzzles_cover_every_theme_and_difficulty():
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in load_puzzles().values())
    assert counts.total() >= 100
    assert set(counts) == set(product(THEMES, DIFFICULTIES))


def check(puzzle):
    hand = puzzle.hand()
    view, best = hand.view(hand.progress.turn), parse_action(puzzle.best)
    assert puzzle.accepts(best)
    assert {parse_action(wrong) for wrong in puzzle.losses} < set(view.legal_actions)
    assert min(puzzle.losses.values()) >= 0.01
    assert puzzle.explanation.startswith(reason_for(view, best).text)
    assert not re.search(r" 1 (fewer )?games", puzzle.explanation)


def test_each_puzzle_has_wrong_answers_and_a_true_explanation():
    for puzzle in load_puzzles().values():
        check(puzzle)


def let_the_answer_win(monkeypatch, except_in):
    """Stand in for the rollouts, so that the test holds whatever the network prefers."""

    def measure(_, actions, deals, name):
        chances = np.full((len(actions), deals), 0.4)
        chances[0] += 0 if name.startswith(except_in) else 0.2
        return Outcomes(chances, chances, chances)

    monkeypatch.setattr(Weighing, "measure", measure)


def test_the_miner_writes_puzzles_that_can_be_read_back(tmp_path, capsys, monkeypatch):
    let_the_answer_win(monkeypatch, except_in=())
    out = tmp_path / "puzzles.jsonl"
    assert main(["puzzles", str(out), "--hands", "5"]) == 0
    mined = load_puzzles(out).values()
    assert f"Saved {count_of(len(mined), 'puzzle')} in {out}." in capsys.readouterr().out
    assert mined
    for puzzle in mined:
        check(puzzle)


def test_an_answer_that_the_second_sample_does_not_confirm_makes_no_puzzle(monkeypatch):
    let_the_answer_win(monkeypatch, except_in="second")
    assert mine("puzzles", each=7, most_hands=5) == []
