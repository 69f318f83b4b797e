import json
import re
from collections import Counter
from dataclasses import replace
from itertools import product

from spades import Card, parse_action
from spades.cli.main import main
from spades.coach import mining
from spades.coach.answers import mark_answer
from spades.coach.puzzles import DIFFICULTIES, THEMES, format_puzzles, load_puzzles
from tests.support import act, deal, view_of


def test_a_hundred_puzzles_cover_every_theme_and_difficulty():
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in load_puzzles().values())
    assert counts.total() >= 100
    assert set(counts) == set(product(THEMES, DIFFICULTIES))


def test_each_puzzle_has_a_legal_answer_and_wrong_ones():
    for puzzle in load_puzzles().values():
        hand = puzzle.hand()
        wrong = {parse_action(action) for action in puzzle.losses}
        right = set(hand.view(hand.progress.turn).legal_actions) - wrong
        assert wrong
        assert parse_action(puzzle.best) in right


def test_the_first_bidding_puzzles_do_not_share_one_answer():
    answers = [one.best for one in load_puzzles().values() if one.theme == "bidding"]
    assert all(len(set(answers[start : start + 5])) > 1 for start in range(11))


def test_a_wrong_answer_is_told_why_without_being_told_the_right_one():
    marked = mark_answer(view_of("AKQJ.432.432.432"), 0, ())
    assert (marked.correct, 0 in marked.accepted, marked.best in marked.accepted) == (0, 0, 1)
    assert marked.why_not.startswith("Nil fails on every deal")
    assert not re.search(rf"bid (of )?{marked.best}\b", marked.why_not)


def test_an_answer_that_was_once_found_wrong_is_accepted_if_it_now_loses_nothing():
    view = view_of("AKQJT98765432...", "13 1 1 1")
    assert mark_answer(view, Card.SA, ("SA",)).correct


def test_a_position_is_a_puzzle_only_if_a_tempting_answer_is_clearly_wrong(monkeypatch):
    hand = act(deal(S="AKQJ.432.432.432"), "look")
    best = mining.Evaluation(hand.view(hand.progress.turn)).best
    monkeypatch.setattr(mining, "_trap", lambda view, answer: (0, 0))
    assert mining.find_puzzle("seed", hand, best, {"bags"}) is None
    assert mining.find_puzzle("seed", hand, 13, {"bidding"}) is None


def test_the_miner_writes_puzzles_that_can_be_read_back(tmp_path, capsys, monkeypatch):
    puzzle = next(iter(load_puzzles().values()))
    monkeypatch.setattr(mining, "_search_hand", lambda *_: [mining._Find(puzzle, (0, 0))])
    out = tmp_path / "puzzles.jsonl"
    assert main(["puzzles", str(out), "--hands", "1"]) == 0
    assert f"Saved 1 puzzle in {out}." in capsys.readouterr().out
    assert list(load_puzzles(out).values()) == [puzzle]


def test_renewing_keeps_a_puzzle_that_holds_and_drops_one_that_does_not(tmp_path, capsys):
    clear = max(load_puzzles().values(), key=lambda one: min(one.losses.values()))
    wrong = max(clear.losses, key=clear.losses.get)
    out = tmp_path / "puzzles.jsonl"
    stale = replace(clear, scores=[score - 10 for score in clear.scores], best=wrong)
    out.write_text(format_puzzles([clear, stale]), encoding="utf-8")
    assert main(["puzzles", str(out), "--renew"]) == 0
    assert "Dropped 1 of 2." in capsys.readouterr().out
    assert [json.loads(line)["scores"] for line in out.read_text().splitlines()] == [clear.scores]
