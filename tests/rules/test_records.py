import re
from dataclasses import replace
from random import Random

import pytest

from spades import CLASSIC, PRESETS, Game, RecordError, Rules, read_record, write_record
from spades.rules.dealing import seed_hash
from tests.support import act, random_game

GAME = act(Game.new(seed="daily/2027-01-01"), "3 4 nil blind HA H2 H6 H3 C4")
RECORD = f"""\
[Format "Spades 1"]
[Event "Sunday"]
[Rules "classic"]
[Seed "daily/2027-01-01"]
[SeedHash "{seed_hash("daily/2027-01-01")}"]
[Result "*"]

[Hand "1"]
[Dealer "E"]
[Deal "N:87.Q76.QJ852.A53 E:JT9652.K543.763. S:A4.AJ8.KT4.J9874 W:KQ3.T92.A9.KQT62"]
Bids: S 3, W 4, N nil, E blind
Trick: S HA, W H2, N H6, E H3
Trick: S C4
"""


def test_a_record_is_written_in_the_documented_form():
    assert write_record(GAME, {"Event": "Sunday"}) == RECORD


def test_the_seed_hash_is_plain_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


@pytest.mark.parametrize(
    "text",
    [
        RECORD,
        "\ufeff" + RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "  \n\n\t"),
        "Our Sunday game\n\n" + RECORD + "# to be continued",
        RECORD.lower().replace("sunday", "Sunday"),
        RECORD.replace("S HA, W H2", "South A♥; west 2h").replace("KT4", "K104"),
        RECORD.replace('[Rules "classic"]\n', ""),
    ],
)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(text):
    record = read_record(text)
    assert (record.game, record.game.rules) == (GAME, CLASSIC)
    assert (record.tags, record.deals_checked) == ({"Event": "Sunday"}, 1)


@pytest.mark.parametrize("name", ['"]\n[Seed "x', "back\\slash", " Zoë\u2028♠ ", "# 1", ""])
def test_any_text_in_a_tag_or_a_seed_stays_text(name):
    record = read_record(write_record(Game.new(seed=name), {"North": name}))
    assert (record.tags, record.game.seed) == ({"North": name}, name)


@pytest.mark.parametrize("name", ["seed", "Hand", 'a "b"', ""])
def test_a_free_tag_cannot_pose_as_part_of_the_game(name):
    with pytest.raises(RecordError, match="cannot be the name"):
        write_record(GAME, {name: "x"})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Spades 1", "Spades 2", "line 1: The format is 'Spades 2'"),
        ('[Format "Spades 1"]', "", "line 2: This is not a game record"),
        ('"Sunday"', "Sunday", "line 2: .* is not a tag"),
        ("Sunday", "\\ud800", "line 2: In the Event tag"),
        ("classic", "target = 5", "line 3: target: 5 is not a whole number from 100 to 2000"),
        ("daily/2027-01-01", "another", "line 5: The SeedHash is not"),
        ('"*"', '"NS"', "line 6: .* the game is not finished"),
        ('Hand "1"', 'Hand "2"', "line 8: Hand 1 comes next"),
        ('Dealer "E"', 'Dealer "N"', "line 9: East deals hand 1"),
        ("N:87", "N:86", "line 10: The cards of hand 1 are not the seed's deal"),
        ("W 4", "W 14", "line 11: W 14: You must bid a number from 0 to 13"),
        ("W H2", "W C2", "line 12: W C2: You must follow hearts"),
        ("W H2", "W H1", "line 12: 'H1' is not an action"),
        ("W H2", "N H6", "line 12: 'N H6': West is to play"),
        ("Trick: S C4", '[Hand "2"]', "line 13: The hand before is not finished"),
        ("Trick: S C4", RECORD, "line 13: A second Format tag"),
    ],
)
def test_a_faulty_record_is_refused_with_its_line_and_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(RECORD.replace(old, new))


def test_a_finished_record_is_refused_when_cut_short_added_to_or_misscored():
    text = write_record(random_game(Rules(hand_limit=1), Random(1)))
    for faulty, message in [
        (text[: text.rindex("Trick")], "not finished"),
        (text + "Trick: S SA", "Hand 1 is over"),
        (text.replace('[Score "NS ', '[Score "NS 9'), "The score is"),
    ]:
        with pytest.raises(RecordError, match=message):
            read_record(faulty)


def without_seed(text):
    return re.sub(r"\[Seed.*\n", "", text)


def test_a_record_with_no_header_names_the_missing_tag():
    with pytest.raises(RecordError, match=r'it has no \[Format "Spades 1"\]'):
        read_record(RECORD[RECORD.index("[Dealer") :])


@pytest.mark.parametrize("name", ["classic", "cookout", "three-player", "1v1"])
def test_a_record_may_give_its_deals_and_no_seed(name):
    seeded = random_game(replace(PRESETS[name], hand_limit=3), Random(4))
    text = without_seed(write_record(seeded))
    game = read_record(text).game
    assert (game.actions, game.standing) == (seeded.actions, seeded.standing)
    assert (game.is_checkable, seeded.is_checkable) == (False, True)
    assert write_record(game) == text
    assert Game.from_deals(game.rules, game.deals, game.actions) == game


def test_a_game_of_given_deals_stops_when_they_run_out():
    text = without_seed(write_record(random_game(Rules(hand_limit=2), Random(1))))
    game = read_record(re.sub(r"\[Result.*", "", text[: text.index('[Hand "2"]')])).game
    assert (game.turn, game.winner, game.standing.hands_played) == (None, None, 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("N:87", "N:86", "line 8: .* S6 appears twice"),
        ("N:87", "N:8", "line 8: North has 12 cards, not 13"),
        ("N:87", "N:B7", "line 8: .* BJ is not in this deck"),
        ("[Deal ", "#", "line 9: The record has no Seed tag, so each hand needs a Deal tag"),
        ('Dealer "E"', 'Dealer "N"', "'S .*': East is to bid"),
        ('[Hand "1"]', '[ScoreBefore "NS 500"]\n[Hand "1"]', "the game is over before hand 1"),
        ('[Hand "1"]', '[ScoreBefore "230, -40"]\n[Hand "1"]', "line 6: ScoreBefore gives each"),
        ('[Hand "1"]', '[BagsBefore "NS 12"]\n[Hand "1"]', "line 6: NS cannot carry 12 bags"),
        ('Hand "1"', 'Hand "0"', "A hand's number is from 1"),
    ],
)
def test_a_faulty_given_deal_is_refused_with_its_line_and_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(without_seed(RECORD).replace(old, new))


@pytest.mark.parametrize("padding", ["#" * 1_000_000, "♠" * 400_000], ids=["ascii", "wide"])
def test_a_record_over_a_megabyte_is_refused(padding):
    with pytest.raises(RecordError, match="at most 1 MB"):
        read_record(padding + RECORD)
