"""Each lesson, played to its last card at a real table."""

import re

import pytest

from spades import CLASSIC, Game, Seat
from spades.bots.counting import count_tricks
from spades.coach.hints import bid_help
from spades.coach.lesson_scripts import LESSONS
from spades.coach.lessons import commentary
from spades.coach.puzzles import load_puzzles


def play_lesson(player, lesson_id, choose):
    """The hand, and the view, note and action of each of the learner's turns."""
    tab, turns = player.sit_down("start_lesson", lesson_id=lesson_id), []
    while True:
        tab.until(lambda table: table["coach"]["finished"] or table["game"]["you"]["legal"])
        hand = player.host.stored_table(tab.code).match.game.hands[0]
        note = tab.table["coach"]["lesson"]
        if hand.progress.score:
            assert note["done"]
            return hand, turns
        action = choose(note, tab.you["legal"])
        turns.append((hand.view(Seat.SOUTH), note, action))
        tab.step("act", action=action)


def as_advised(note, _):
    return note["suggestion"]


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_played_as_advised_a_lesson_keeps_to_its_script_and_succeeds(ann, lesson):
    hand, turns = play_lesson(ann, lesson.id, as_advised)
    assert list(map(str, hand.actions)) == [*lesson.actions.split(), *lesson.script.split()]
    ours = hand.progress.score.sides[0]
    assert all(line.points > 0 for line in ours.lines)
    assert ours.new_bags <= (lesson.id != "bags")
    assert {note["note"] for _, note, _ in turns} >= set(lesson.notes.values())
    for view, note, action in turns:
        if not note["done"] and len(view.legal_actions) > 1:
            assert note["note"] == lesson.notes[str(action)]


@pytest.mark.parametrize("lesson_id", LESSONS)
def test_a_learner_who_ignores_the_advice_is_still_guided_to_the_end(ann, lesson_id):
    _, turns = play_lesson(ann, lesson_id, lambda _, legal: legal[1 % len(legal)])
    for view, note, _ in turns:
        assert str(note["suggestion"]) in map(str, view.legal_actions)
        assert note["note"].endswith(".")
        assert "keep high cards" not in note["note"]


@pytest.mark.parametrize("choose", [as_advised, lambda _, legal: legal[0]])
def test_the_first_lesson_uses_no_word_that_it_has_not_taught(ann, choose):
    _, turns = play_lesson(ann, "following", choose)
    said = " ".join(note["note"] for _, note, _ in turns)
    assert not re.search("broken|needs|cash|trump|bag", said)
    assert sum(bool(view.progress.trick) and not note["done"] for view, note, _ in turns) >= 3


def test_the_figures_of_the_bidding_lesson_are_the_bid_helpers_and_add_up():
    lesson = LESSONS["bidding"]
    count = count_tricks(CLASSIC, Game.new(CLASSIC, lesson.seed).hand.cards_of(Seat.SOUTH))
    parts = " + ".join(f"{one.worth:g}" for one in count.passes)
    assert f"{parts} = {count.total:g}" in lesson.notes["4"]
    view = Game.replay(CLASSIC, lesson.seed, lesson.actions.split()).view(Seat.SOUTH)
    assert bid_help(view).advice == 4


def test_a_tricks_winner_is_not_called_the_highest_of_its_whole_suit():
    lesson = LESSONS["following"]
    view = Game.replay(CLASSIC, lesson.seed, lesson.actions.split()).view(Seat.SOUTH)
    assert commentary(view) == "North took the last trick with the A♦, the highest diamond in it."


@pytest.mark.parametrize(
    ("word", "lesson_id"),
    [("trump", "trumps"), ("bid", "bidding"), ("bag", "bags"), ("duck", "bags"), ("nil", "nil")],
)
def test_a_word_is_first_met_in_the_lesson_that_explains_it(word, lesson_id):
    texts = {one.id: " ".join([one.intro, *one.notes.values()]) for one in LESSONS.values()}
    assert next(name for name, text in texts.items() if word in text.lower()) == lesson_id
    assert any(word in getattr(part, "text", "") for part in LESSONS[lesson_id].intro.parts)


def test_a_puzzle_about_bags_says_how_many_each_side_has(ann):
    puzzle = next(one for one in load_puzzles().values() if one.theme == "bags" and one.bags[0])
    progress = puzzle.hand().progress
    side = CLASSIC.side_of(progress.turn)
    bags = progress.bags[side] + progress.new_bags(side)
    question = ann.call("get_puzzle", puzzle_id=puzzle.id)["question"]
    assert re.match(rf"Counting this hand, you have {bags} bags?, and the opponents \d", question)
