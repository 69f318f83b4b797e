import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from spades import (
    CLASSIC,
    NIL,
    Card,
    Choice,
    Estimate,
    Game,
    Phase,
    Rules,
    Seat,
    Standing,
    Suit,
    parse_hand,
    preset,
)
from spades.bots import CountingBot
from spades.bots.counting import BEGINNER, CASUAL, INTERMEDIATE, advise, count_tricks
from spades.bots.protocol_reading import read_request
from spades.rules.actions import is_nil
from spades.rules.terms import with_terms
from tests.support import act, cases, deal, random_action, random_rules, view_of

LOWER_LEVELS = [CountingBot(lapses) for lapses in (BEGINNER, CASUAL, INTERMEDIATE)]


@cache
def positions():
    """Views from games under random rules, mostly sensibly played."""
    rng, views = Random(7), []
    for number in range(50):
        on_nil = {"table": "partners", "card_pass": "any-nil", "nil": 200} if number < 4 else {}
        if 4 <= number < 8:
            on_nil = {"table": "partners", "bidding": "suicide", "first_hand_bids_itself": False}
        game = Game.new(random_rules(rng, hand_limit=2, **on_nil), f"positions {number}")
        while game.turn:
            views.append(view := game.view(game.turn))
            game = game.act(advise(view).action if rng.random() < 0.8 else random_action(view, rng))
    return views


@pytest.mark.parametrize(
    ("hand", "bid"), [("A94.K8.A73.QT652", 3), ("AKQ752.4.K9.8632", 6), ("42.9763.852.J964", NIL)]
)
def test_the_teaching_hands_are_counted_and_bid_as_taught(hand, bid):
    count = count_tricks(CLASSIC, parse_hand(hand))
    assert (count.tricks, count.nil) == (bid, bid == NIL)
    assert advise(view_of(hand)).action == bid


def test_each_pass_of_the_count_names_its_own_cards():
    winners, length, shortness = count_tricks(CLASSIC, parse_hand("A8532.7.K96.Q432")).passes
    assert winners.cards == (Card.SA, Card.DK, Card.CQ)
    assert length.cards == (Card.S3, Card.S2)
    assert shortness.cards == (Card.S5, Card.S8)
    assert "singleton in hearts" in shortness.text


def test_jokers_and_promoted_deuces_are_counted_as_top_trumps():
    count = count_tricks(preset("kitchen-table"), parse_hand("BL.8643.9542.743"))
    assert (count.passes[0].cards, count.tricks) == ((Card.BJ, Card.LJ, Card.D2), 3)


@pytest.mark.parametrize(("ten_for_200", "bid"), [(False, 3), (True, 4)])
def test_a_close_hand_stretches_to_ten_only_for_two_hundred(ten_for_200, bid):
    third_hand = Standing((0, 0), (0, 0), 2)
    view = view_of("A94.AQ3.A73.8652", "6 nil", Rules(ten_for_200=ten_for_200), third_hand)
    assert advise(view).action == bid


def test_on_a_nil_it_passes_its_dangers_and_its_partner_returns_low_cards():
    hand = deal(Rules(card_pass="any-nil"), S="A2.A.85432.76543", N="KQJ.KQJ2.AKQ.AK2")
    hand = act(hand, "nil 3 6 3")
    while hand.progress.phase is Phase.PASS:
        hand = hand.act(advise(hand.view(hand.progress.turn)).action)
    view = hand.view(hand.progress.turn)
    assert (set(view.passed), set(view.received)) == ({Card.SA, Card.HA}, {Card.H2, Card.C2})


@pytest.mark.parametrize(
    ("card", "choice"), [("S3", Choice.KEEP), ("HA", Choice.KEEP), ("D7", Choice.DISCARD)]
)
def test_in_the_draw_it_keeps_trumps_and_aces(card, choice):
    game = Game.new(preset("1v1"))
    assert advise(replace(game.view(game.turn), offered=Card(card))).action is choice


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["kind"])
def test_it_makes_the_choice_that_a_good_partner_expects(case):
    view, seed = read_request(case["request"])
    assert CountingBot().choose(view, seed) in case["accept"]


def test_every_level_is_legal_and_repeatable_under_random_rules():
    assert {view.phase for view in positions()} == set(Phase) - {Phase.OVER}
    for seed, view in enumerate(positions()[::3]):
        bot = LOWER_LEVELS[seed % 3]
        assert (action := bot.choose(view, seed)) in view.legal_actions
        assert bot.choose(view, seed) == action


@pytest.mark.parametrize(
    ("kind", "bot"),
    [
        (kind, bot)
        for kind in ("cover your partner's nil", "keep your own nil")
        for bot in LOWER_LEVELS
    ],
)
def test_no_lapse_gives_up_a_nil_of_its_own_side(kind, bot):
    chosen = [case for case in cases("positions") if case["kind"] == kind]
    assert chosen
    for case in chosen:
        view, _ = read_request(case["request"])
        assert {bot.choose(view, seed) for seed in range(20)} <= set(case["accept"])


def test_it_takes_a_needed_trick_from_a_partner_whose_nil_has_failed():
    hands = {"S": "234.A32.AKQ.2345", "W": "567.654.JT9.6789", "N": "89T.KQJ.876.AKQJ"}
    view = view_of(hands.pop("S"), "4 3 nil 3 C2 C6 CA CT HK H7 H2 H4 HQ H8", **hands)
    assert advise(view).action is Card.HA


def test_last_to_play_no_level_trumps_its_partners_winner_by_choice():
    seen = 0
    for seed, view in enumerate(positions()):
        progress, pack, trick = view.progress, view.rules.pack, view.progress.trick
        partner = view.rules.partner_of(view.seat)
        if not trick or len(trick.cards) < 3 or trick.winner is not partner:
            continue
        spare = [c for c in view.legal_actions if pack.suit_of(c) is not Suit.SPADES]
        if (
            spare
            and len(spare) < len(view.legal_actions)
            and progress.bids.get(partner) in range(1, 14)
        ):
            seen += 1
            best = pack.best(trick.cards)
            assert not any(pack.beats(bot.choose(view, seed), best) for bot in LOWER_LEVELS)
    assert seen >= 10


COOKOUT = preset("cookout")
LEVEL = Standing((0, 0), (0, 0), 4)
"""South bids first in hand 5."""
SOUTH_LAST = Standing((0, 0), (0, 0), 1)


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("BL.A864.9543.743", Estimate(3, 0)),
        ("B4.K86.K954.K743", Estimate(1, 3)),
        ("4.8643.9543.7643", Estimate(0, 0)),
    ],
)
def test_it_states_its_sure_tricks_and_its_possibles(hand, said):
    assert advise(view_of(hand, "", COOKOUT, LEVEL)).action == said


def test_it_names_a_contract_from_what_its_partner_said():
    def contract(said):
        return advise(view_of("BL.A864.9543.743", f"2 {said} 5", COOKOUT, SOUTH_LAST)).action

    assert [contract(said) for said in ("0+0", "2+0", "2+2", "4+2")] == [4, 5, 6, 8]


@pytest.mark.parametrize(
    ("changes", "scores", "sets", "choice"),
    [
        ({}, (0, 100), (), Choice.BLIND_BID),
        ({"blind_bid": 7}, (0, 100), (), Choice.LOOK),
        ({"blind_bid": 7}, (200, 320), (), Choice.BLIND_BID),
        ({"two_sets": True}, (0, 100), (1, 0), Choice.LOOK),
    ],
)
def test_it_goes_blind_when_the_odds_or_the_score_call_for_it(changes, scores, sets, choice):
    hand = deal(replace(COOKOUT, **changes), standing=Standing(scores, (0, 0), 4, sets))
    assert advise(hand.view(Seat.SOUTH)).action is choice


@pytest.mark.parametrize(
    ("said", "scores", "hand_limit", "thrown"),
    [("2+0", (0, 0), 100, True), ("7+0", (0, 0), 100, False), ("2+0", (0, 50), 2, False)],
)
def test_it_throws_in_a_weak_side_unless_that_loses_the_game(said, scores, hand_limit, thrown):
    rules, before = replace(COOKOUT, hand_limit=hand_limit), Standing(scores, (0, 0), 1)
    view = view_of(".K8643.9543.7643", f"2 {said} 5", rules, before)
    assert (advise(view).action is Choice.THROW_IN) == thrown


def test_one_set_from_losing_it_bids_lower():
    def bid(sets):
        before = Standing((0, 0), (0, 0), 4, sets)
        return advise(view_of("A94.K8.A73.QT652", "", Rules(two_sets=True), before)).action

    assert bid((1, 0)) == bid(()) - 1


@pytest.mark.parametrize("boston", ["nothing", "wins"])
def test_with_its_bid_made_it_plays_on_for_a_boston(boston):
    hands = {"S": "A.AKQJT9.765432.", "W": "2345.876..234567", "N": "6789.543..89TJQK"}
    hand = deal(Rules(boston=boston, spade_leads="any-time"), **hands)
    hand = act(hand, "1 6 1 7")
    for lead in ("HA", "HK", "HQ", "HJ", "HT", "H9"):
        hand = hand.act(lead)
        for _ in range(3):
            hand = hand.act(hand.view(hand.progress.turn).legal_actions[-1])
    assert hand.progress.taken[Seat.SOUTH] == 6
    assert ("Boston" in advise(hand.view(Seat.SOUTH)).reason) == (boston == "wins")


@pytest.mark.parametrize("bot", LOWER_LEVELS)
def test_no_level_takes_the_table_to_fifteen(bot):
    view = view_of("K94.AK8.A73.KT65", "4 4 4", standing=SOUTH_LAST)
    assert {bot.choose(view, seed) for seed in range(40)} <= {1, 2}


@pytest.mark.parametrize("bot", LOWER_LEVELS)
def test_no_level_rescues_a_nil_that_is_winning_the_trick(bot):
    view = view_of(
        "432.A4.5432.5432", "3 4 nil 4 H3 H5 HK", standing=SOUTH_LAST, W=".3..", N=".5..", E=".K.."
    )
    assert {bot.choose(view, seed) for seed in range(40)} == {Card.H4}


@pytest.mark.parametrize("bot", LOWER_LEVELS)
def test_no_level_trumps_its_partners_ace(bot):
    north_leads = Standing((0, 0), (0, 0), 2)
    view = view_of("5432..65432.5432", "3 3 3 3 HA H2", standing=north_leads, N=".A..", E=".2..")
    assert {bot.choose(view, seed).suit for seed in range(40)} <= {Suit.DIAMONDS, Suit.CLUBS}


def _claims(view, card):
    """Each phrase that a reason may hold, with the fact that makes it true."""
    progress, rules, pack, trick = view.progress, view.rules, view.rules.pack, view.progress.trick
    partner, needs = rules.partner_of(view.seat), progress.needs(rules.side_of(view.seat))
    best = pack.best(trick.cards) if trick else None
    winners = [legal for legal in view.legal_actions if best and pack.beats(legal, best)]
    suit = pack.suit_of(card)
    higher = [other for other in pack.in_suit(view.unseen, suit) if pack.beats(other, card)]

    def live_nil(seat):
        return is_nil(progress.bids.get(seat)) and not progress.taken[seat]

    return {
        r"You bid nil": lambda _: live_nil(view.seat),
        r"Your partner bid nil|your partner's nil": lambda _: live_nil(partner),
        r"([NESW])[a-z]+t?h? bid nil": lambda match: live_nil(match[1]),
        r"played the (.+): cover": lambda match: match[1] == best.label and card in winners,
        r"partner is winning with the (.+):": lambda match: (
            trick.winner is partner and match[1] == best.label and card not in winners
        ),
        r"needs (\d+) more": lambda match: int(match[1]) == needs,
        r"needs no more": lambda _: needs <= 0,
        r"cannot win this trick|stay under": lambda _: card not in winners,
        r"You cannot beat": lambda _: not winners,
        r"cheapest winner": lambda _: card is winners[-1],
        r"trump with": lambda _: suit is Suit.SPADES is not progress.led_suit and card in winners,
        r"can beat|still out beats": lambda _: not higher,
        r"has no (\w+)": lambda match: (
            match[1] == suit.plural
            and (suit in progress.voids[partner] or not pack.in_suit(view.unseen, suit))
        ),
        r"(\d+) more tricks? would set": lambda match: any(
            rules.hand_size - len(progress.tricks) - int(match[1]) + 1 == progress.needs(side) > 0
            for side in rules.sides
            if view.seat not in side
        ),
        r"only card": lambda _: len(view.legal_actions) == 1,
    }


def test_every_reason_for_a_card_is_true_of_its_position():
    plays = [view for view in positions() if view.phase is Phase.PLAY]
    unused = set(_claims(plays[0], plays[0].cards[0]))
    for view in plays:
        card, reason = advise(view)
        for phrase, is_true in _claims(view, card).items():
            if match := re.search(phrase, with_terms(reason)):
                unused.discard(phrase)
                assert is_true(match), reason
    assert not unused
