"""Presets, rules files and the words for them."""

from random import Random

import pytest

from spades import PRESETS, Rules, RulesError, parse_rules, preset
from spades.rules.house_rules import CHOICES, OPTIONS
from spades.rules.rules_text import format_rules, rules_from_mapping, rules_to_mapping
from spades.rules.wording import OPTION_WORDING, PRESET_WORDING, describe, title_of
from tests.support import random_rules


@pytest.mark.parametrize("name", ["kitchen-table", "Kitchen Table", " KITCHEN_TABLE "])
def test_a_preset_is_found_in_any_letter_case(name):
    assert preset(name) == Rules(
        deck="joker-joker-deuce-deuce",
        board=4,
        ten_for_200=True,
        first_hand_bids_itself=True,
        nil=0,
    )


@pytest.mark.parametrize(
    "text",
    [
        "preset = tournament\ntarget = 1000\nten_for_200 = true\nfloor = none",
        '\ufeff# Us\r\n\r\nTarget: 1,000\r\n10-for-200 = "On"\r\nFLOOR=off # no\r\nTournament\r\n',
        "tournament; target=1000; Ten For 200 = yes; floor = none",
        '{"preset": "Tournament", "target": 1000, "ten-for-200": true, "floor": null}',
    ],
)
def test_a_rules_file_reads_the_same_however_it_was_typed(text):
    assert parse_rules(text) == Rules(
        target=1000, ten_for_200=True, blind_nil="behind", card_pass="blind-nil"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"colour": "red"}, "'colour' is not an option"),
        ({"preset": "poker"}, "'poker' is not a preset"),
        ({"target": 99}, "target: 99 is not a whole number from 100 to 2000"),
        ({"floor": 200}, "floor: 200 is not"),
        ({"hand_limit": 101}, "hand_limit: 101 is not"),
        ({"bags": "lots"}, "bags: 'lots' is not one of ten-carry"),
        ({"nil": 75}, "nil: 75 is not a multiple of 10 from 0 to 200"),
        ({"target": 200, "Target": 300}, "target: the option is given twice"),
        ({"bidding": "suicide", "nil": 0}, "bidding: Suicide .* nil must be allowed"),
        ({"table": "three-player", "deck": "jokers"}, "deck: three players use the standard"),
        ({"table": "solo", "board": 4}, "board: .* needs a table with partners"),
    ],
)
def test_bad_rules_get_the_same_message_from_a_mapping_and_from_a_file(options, message):
    with pytest.raises(RulesError, match=message) as from_mapping:
        rules_from_mapping(options)
    with pytest.raises(RulesError) as from_file:
        parse_rules("\n".join(f"{name} = {value}" for name, value in options.items()))
    assert str(from_file.value) == str(from_mapping.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n# nothing\n", "No rules are given"),
        ("nil = 50\ntarget 300", "line 2: 'target 300' is not a preset or option = value"),
        ('{"target": ', "not valid JSON"),
        ('{"target": [300]}', "target: "),
        pytest.param("#" * 64_001, "at most 64,000", id="too long"),
    ],
)
def test_an_unreadable_rules_file_names_the_cause(text, message):
    with pytest.raises(RulesError, match=message):
        parse_rules(text)


def test_any_rules_survive_being_written_as_text_or_as_a_mapping():
    rng = Random(1)
    for rules in [*PRESETS.values(), *(random_rules(rng) for _ in range(100))]:
        assert parse_rules(format_rules(rules)) == rules
        assert rules_from_mapping(rules_to_mapping(rules)) == rules


def test_every_preset_option_and_choice_has_its_words():
    assert set(PRESET_WORDING) == set(PRESETS)
    assert tuple(OPTION_WORDING) == OPTIONS
    assert {name: tuple(OPTION_WORDING[name].choices) for name in CHOICES} == CHOICES


def test_the_rules_in_force_say_what_applies_and_leave_out_the_rest():
    assert "Blind nil: Never" in describe(preset("whiz"))
    assert "Play to: 300" in describe(Rules(target=300))
    lines = describe(preset("kitchen-table"))
    assert {"Nil: Not allowed", "10-for-200: On"} <= set(lines)
    assert not [line for line in lines if line.startswith(("Blind nil", "Card pass", "Losing"))]
    assert (title_of(preset("1v1")), title_of(Rules(nil=50))) == ("1v1", "House rules")
    assert title_of(Rules(target=200)) == "Classic"
