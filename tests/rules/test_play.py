"""Notation, dealing, bidding and play, under each option that changes them."""

import numpy
import pytest

from spades import (
    Card,
    Choice,
    Game,
    IllegalActionError,
    NotationError,
    Phase,
    Rules,
    Seat,
    Standing,
    Suit,
    format_hand,
    parse_action,
    parse_hand,
)
from tests.support import act, deal, view_of

N, E, S, W = Seat
BIDS = "3 3 3 3"
ALL_SPADES = "AKQJT98765432..."


@pytest.mark.parametrize("text", ["HT", "ht", "H10", " 10h ", "10♥", "♥ 10"])
def test_a_card_is_read_as_people_type_it(text):
    assert parse_action(text) is Card.HT


def test_a_hand_with_jokers_round_trips():
    assert format_hand(parse_hand("bla9.k10.-.q")) == "BLA9.KT..Q"


def test_unreadable_text_and_an_illegal_card_raise_different_errors():
    hand = act(deal(S="2.A2..", W="3.K3.."), f"{BIDS} HA")
    with pytest.raises(NotationError, match="not an action"):
        hand.act("H1")
    with pytest.raises(IllegalActionError, match="You must follow hearts"):
        hand.act("S3")
    with pytest.raises(IllegalActionError, match="You do not hold the 2♥"):
        hand.act("H2")
    assert hand.progress.plays == (Card.HA,)


def test_an_action_of_another_type_cannot_slip_past_the_rules():
    mirror = deal(Rules(bidding="mirror"), S="A94.K8.A73.QT652")
    assert type(mirror.act(numpy.int64(3)).progress.calls[0]) is int
    with pytest.raises(IllegalActionError, match="In Mirror"):
        mirror.act(numpy.int64(4))
    with pytest.raises(NotationError, match="not a card, a whole number or a choice"):
        mirror.act(4.0)
    assert "until spades are broken" in view_of("A94.K8.A73.QT652", BIDS).refusal("SA")


def test_a_known_seed_gives_the_published_deal():
    hand = Game.new(seed="daily/2027-01-01").hand
    assert [format_hand(hand.cards_of(seat)) for seat in Seat] == [
        "87.Q76.QJ852.A53",
        "JT9652.K543.763.",
        "A4.AJ8.KT4.J9874",
        "KQ3.T92.A9.KQT62",
    ]
    assert (hand.progress.dealer, hand.progress.turn) == (E, S)


def test_cards_stay_face_down_until_blind_nil_is_turned_down():
    game = Game.new(seed="any")
    assert game.view(S).cards == ()
    assert len(game.act("look").view(S).cards) == 13
    with pytest.raises(IllegalActionError, match="after looking"):
        game.act("look").act("blind")


@pytest.mark.parametrize(
    ("blind_nil", "scores", "phase"),
    [
        ("behind", (0, 100), Phase.BLIND),
        ("behind", (0, 99), Phase.BID),
        ("never", (0, 300), Phase.BID),
    ],
)
def test_blind_nil_is_offered_only_when_the_rules_say(blind_nil, scores, phase):
    hand = deal(Rules(blind_nil=blind_nil), standing=Standing(scores, (0, 0)))
    assert hand.progress.phase is phase


@pytest.mark.parametrize(
    ("rules", "before", "legal"),
    [
        (Rules(), "", range(14)),
        (Rules(nil=0), "", range(1, 14)),
        (Rules(table="three-player"), "", range(18)),
        (Rules(bidding="whiz"), "", [0, 3]),
        (Rules(bidding="mirror"), "", [3]),
        (Rules(bidding="suicide"), "", [0, *range(4, 14)]),
        (Rules(bidding="suicide"), "0 4", range(4, 14)),
        (Rules(bidding="suicide"), "5 0", [0]),
        (Rules(board=4), "", range(14)),
        (Rules(board=4), "1 3", range(3, 14)),
    ],
)
def test_the_rules_narrow_the_bids_of_a_hand_with_three_spades(rules, before, legal):
    standing = Standing((0, 0), (0, 0), 2) if before else None  # North bids first in hand 3.
    cards = "A94.K8.A73.QT653" if rules.hand_size == 13 else ".K8.."
    assert view_of(cards, before, rules, standing).legal_actions == tuple(legal)


def test_promoted_cards_count_as_spades_in_mirror():
    rules = Rules(bidding="mirror", deck="joker-joker-deuce-deuce")
    assert view_of("B94.K8.A732.QT65", rules=rules).legal_actions == (4,)


def test_a_spade_cannot_be_led_until_one_is_played_on_another_suit():
    hands = {"S": "2.AKQJT9876543..", "W": "AKQJT9876543...2"}
    hand = act(deal(**hands), BIDS)
    with pytest.raises(IllegalActionError, match="until spades are broken"):
        hand.act("S2")
    hand = act(hand, "HA S3")
    while hand.progress.trick:
        hand = hand.act(hand.view(hand.progress.turn).legal_actions[0])
    assert hand.progress.turn is W
    assert Card.SA in hand.view(W).legal_actions
    assert Card.S2 in view_of(hands["S"], BIDS, Rules(spade_leads="any-time")).legal_actions


@pytest.mark.parametrize(("spade_leads", "broken"), [("broken", False), ("forced-breaks", True)])
def test_a_forced_spade_lead_breaks_spades_only_by_house_rule(spade_leads, broken):
    hand = act(deal(Rules(spade_leads=spade_leads), S=ALL_SPADES), f"{BIDS} SA")
    assert hand.progress.spades_broken is broken


@pytest.mark.parametrize(
    ("deck", "removed", "top", "trumps"),
    [
        ("standard", "BJ LJ", "SA", 13),
        ("jokers", "C2 D2", "BJ LJ SA", 15),
        ("joker-joker-deuce-ace", "H2 D2", "BJ LJ S2 SA", 15),
        ("joker-joker-deuce-deuce", "H2 C2", "BJ LJ D2 S2 SA", 16),
    ],
)
def test_each_deck_has_its_cards_and_its_top_trumps(deck, removed, top, trumps):
    pack = Rules(deck=deck).pack
    spades = pack.in_suit(pack.cards, Suit.SPADES)
    assert set(Card) - set(pack.cards) == set(removed.split())
    assert (len(spades), list(spades[: len(top.split())])) == (trumps, top.split())


def test_the_promoted_deuce_of_diamonds_is_no_diamond_and_beats_the_ace_of_spades():
    rules = Rules(deck="joker-joker-deuce-deuce")
    hand = deal(rules, S=".AKQJT9876.A654.", W="KQJT98765432..2.", N="A...AKQJT9876543", E="..3.")
    hand = act(hand, f"{BIDS} DA D2 SA D3")
    assert hand.progress.tricks[0].winner is W
    assert hand.progress.spades_broken


def test_the_nil_bidder_passes_two_cards_and_the_partner_looks_then_returns_two():
    hand = act(deal(Rules(card_pass="any-nil"), S="AK...", N=".2.2."), "0 3 4 3 SA")
    assert Card.SA not in hand.view(N).cards
    hand = act(hand, "SK")
    assert (hand.progress.turn, len(hand.view(N).cards)) == (N, 15)
    hand = act(hand, "H2 D2")
    assert hand.view(S).received == (Card.H2, Card.D2)
    assert (hand.progress.phase, len(hand.view(S).cards)) == (Phase.PLAY, 13)


@pytest.mark.parametrize(
    ("card_pass", "bids", "phase"),
    [
        ("none", "blind 3 4 3", Phase.PLAY),
        ("blind-nil", "0 3 4 3", Phase.PLAY),
        ("blind-nil", "blind 3 4 3", Phase.PASS),
        ("any-nil", "blind 3 4 3", Phase.PASS),
        ("any-nil", "0 3 0 3", Phase.PLAY),
    ],
)
def test_cards_are_passed_only_on_the_nils_that_earn_it(card_pass, bids, phase):
    assert act(deal(Rules(card_pass=card_pass)), bids).progress.phase is phase


def test_a_first_hand_that_bids_itself_starts_with_the_lead():
    assert Game.new(Rules(first_hand_bids_itself=True)).phase is Phase.PLAY


def test_three_players_hold_seventeen_cards_each_without_the_two_of_clubs():
    hand = Game.new(Rules(table="three-player")).hand
    assert [len(hand.cards_of(seat)) for seat in (E, S, W)] == [17] * 3
    assert Card.C2 not in hand.deck


def test_two_players_draw_their_hands_and_the_non_dealer_bids_first():
    game = Game.new(Rules(table="two-player"), "draw")
    stock = game.hand.deck
    assert (game.view(S).offered, game.view(N).offered) == (stock[0], None)
    game = act(game, "keep discard")
    assert (game.view(S).cards, game.view(S).discards) == ((stock[0],), (stock[1],))
    assert (game.view(N).cards, game.view(N).discards) == ((stock[3],), (stock[2],))
    game = act(game, "keep " * 24)
    assert (game.phase, game.turn, len(game.view(S).cards)) == (Phase.BID, S, 13)
    assert Choice.BLIND not in game.legal_actions
