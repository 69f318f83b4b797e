"""What every level promises, and what a partner may expect of Expert."""

import random
from dataclasses import replace

import pytest

from spades import NIL, Card, Game, Phase, Rules, Standing
from spades.bots import Level, make_bot
from spades.bots.arithmetic import sure_tricks
from spades.bots.protocol_reading import read_request
from tests.support import cases, random_rules, random_states, view_of

FEW_DEALS = 4


def with_unseen_cards_rearranged(hand, seat, rng):
    """The same hand for this seat, with every card that it cannot see moved at random."""
    view = hand.view(seat)
    unseen = [card for card in view.unseen if card not in view.passed]
    moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def move(cards):
        return tuple(moved.get(card, card) for card in cards)

    holdings = tuple(
        replace(holding, cards=move(holding.cards), discards=move(holding.discards))
        for holding in hand.holdings
    )
    return replace(hand, deck=move(hand.deck), holdings=holdings)


@pytest.mark.parametrize("level", Level)
def test_rearranging_the_unseen_cards_never_changes_a_choice(level):
    rng, bot, rearranged = random.Random(1), make_bot(level, deals=FEW_DEALS), 0
    for _ in range(8):
        *games, _ = random_states(random_rules(rng, hand_limit=1), rng)
        for game in games[::7]:
            other = with_unseen_cards_rearranged(game.hand, game.turn, rng)
            rearranged += other.holdings != game.hand.holdings
            assert bot.choose(other.view(game.turn), 5) == bot.choose(game.view(game.turn), 5)
    assert rearranged > 40


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_legally_under_random_rules(level):
    rng, bot, phases = random.Random(2), make_bot(level, deals=FEW_DEALS), set()
    for number in range(10 if level is Level.EXPERT else 25):
        game = Game.new(random_rules(rng, hand_limit=2), str(number))
        while game.turn:
            view = game.view(game.turn)
            action = bot.choose(view, number)
            assert action in view.legal_actions
            phases.add(view.phase)
            game = game.act(action)
    assert phases >= {Phase.DRAW, Phase.BLIND, Phase.BID, Phase.PLAY}


@pytest.mark.parametrize("level", Level)
def test_every_level_covers_its_partners_nil(level):
    view = view_of(
        "432.A4.5432.5432",
        "3 4 nil 4 D2 DA D6 D7 H3 H9 H5",
        W="AKQ.KQ3.AKQ.AKQJ",
        N="765.962.986.9876",
    )
    assert {make_bot(level).choose(view, seed) for seed in range(10)} == {Card.HA}


@pytest.mark.parametrize(
    ("cards", "bids"),
    [("A94.K8.A73.QT652", {3}), ("AKQ752.4.K9.8632", {5, 6}), ("42.9763.852.J964", {NIL})],
)
def test_expert_bids_the_teaching_hands(cards, bids):
    assert make_bot(Level.EXPERT).choose(view_of(cards), 0) in bids


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["kind"])
def test_expert_answers_the_positions_that_players_complain_about(case):
    """The cases are model-labelled: found by rule, and kept where two networks agreed."""
    view, seed = read_request(case["request"])
    assert make_bot(Level.EXPERT).choose(view, seed) in case["accept"]


@pytest.mark.parametrize("case", cases("audited"), ids=lambda case: case["kind"])
def test_expert_weighs_the_expected_card_that_the_network_rules_out(case):
    """The cases are model-labelled, from faults that the audit found."""
    view, seed = read_request(case["request"])
    assert make_bot(Level.EXPERT).choose(view, seed) in case["accept"]


NETWORK_LEVELS = (Level.ADVANCED, Level.EXPERT)


@pytest.mark.parametrize("level", NETWORK_LEVELS)
@pytest.mark.parametrize(
    ("hearts", "trick", "expected"),
    [("KJ93", "H4 HA HT", "HK"), ("QT874", "H6 HK HA", "HQ"), ("KJT3", "H4 HQ H2", "HJ")],
)
def test_a_nil_ducks_with_the_highest_card_that_loses(level, hearts, trick, expected):
    west, north, east = (f".{card[1]}" for card in trick.split())
    view = view_of(
        f"32.{hearts}.5432.{'432'[len(hearts) - 4 :]}",
        f"nil 4 4 4 D2 DA D6 D7 {trick}",
        W=f"{west}.A.",
        N=f"{north}.6.",
        E=f"{east}.7.",
    )
    assert {make_bot(level).choose(view, seed) for seed in range(3)} == {expected}


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_a_run_of_winners_is_led_from_the_top(level):
    view = view_of("5432.AKQ.AKQ.AKQ", "6 2 2 3")
    assert make_bot(level).choose(view, 0) in (Card.HA, Card.DA, Card.CA)


PLAIN_ERRORS = [
    pytest.param(level, case, id=f"{level}: {case['kind']}")
    for case in cases("plain-errors")
    for level in (Level.INTERMEDIATE, Level.ADVANCED, Level.EXPERT)
    if level is Level.EXPERT or case["request"]["ask"] == "bid"
]


@pytest.mark.parametrize(("level", "case"), PLAIN_ERRORS)
def test_no_plain_error_is_made(level, case):
    """The cases are model-labelled, by rule."""
    view, seed = read_request(case["request"])
    assert make_bot(level).choose(view, seed) in case["accept"]


def test_near_the_end_expert_stretches_to_outscore_a_nil():
    """Seven makes 530, which is just more than the nil and five tricks would give them."""
    view = view_of("T52.K92.QT8.KT87", "3 nil", standing=Standing((460, 376), (0, 6), 10))
    assert {make_bot(Level.EXPERT).choose(view, seed) for seed in range(3)} == {4}


@pytest.mark.parametrize("level", [Level.INTERMEDIATE, *NETWORK_LEVELS])
def test_all_thirteen_spades_are_bid_in_full(level):
    view = view_of("AKQJT98765432...")
    assert {make_bot(level).choose(view, seed) for seed in range(4)} == {13}


@pytest.mark.parametrize(
    ("spades", "sure"), [("AKQ2", 3), ("KQJ", 2), ("AQJ9", 2), ("98765432", 3), ("KJ9", 0)]
)
def test_sure_tricks_are_those_that_higher_trumps_cannot_stop(spades, sure):
    assert sure_tricks(view_of(f"{spades}.{'23456789TJQKA'[len(spades) :]}..")) == sure


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_a_team_names_a_contract_from_honest_words(level):
    rules, standing = Rules(team_bidding=True), Standing((0, 0), (0, 0), 2)
    said = make_bot(level).choose(view_of("AK4.K82.Q73.9652", rules=rules), 0)
    assert 2 <= said.sure <= 3
    assert 3 <= said.sure + said.possibles <= 5
    heard = (view_of("A94.K8.A73.QT652", f"{one} 3+0", rules, standing) for one in ("1+0", "4+2"))
    after_little, after_much = (make_bot(level).choose(view, 0) for view in heard)
    assert after_little + 3 <= after_much
