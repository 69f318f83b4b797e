"""Each input of the networks keeps its place and its meaning, which the weights were trained on."""

from hashlib import sha256
from pathlib import Path
from random import Random

from spades import Game, parse_rules
from spades.core import Position, load_network
from spades.core.batch import Hands

# Written out, so that a new option or preset leaves these games as they are.
RULES = [
    "target = 200; floor = -200; card_pass = any-nil; pass_size = 3; failed_nil = partner",
    "bags = five-carry; nil = 50; card_pass = blind-nil; failed_nil = nothing; two_sets = on",
    "bidding = whiz; bags = minus-one; spade_leads = any-time; first_trick = low-club-leads",
    "bidding = mirror; table = solo; bags = seven-carry; nil = 150; first_trick = low-clubs",
    "bidding = suicide; bags = minus-ten; deck = joker-joker-deuce-deuce; boston = bonus",
    "table = three-player; blind_nil = never; bags = no-penalty; first_hand_bids_itself = on",
    "table = two-player; deck = jokers; bags = ten-reset; boston = wins",
    "team_bidding = on; board = 4; ten_for_200 = on; nil = 0; blind_bid = 6; throw_in = on",
]
TRAINED_ON = "c6b8417b4af8501a"


def test_the_features_are_those_that_the_weights_were_trained_on():
    network = load_network(Path(__file__).with_name("first-weights.bin"))
    rng, positions = Random(1), []
    for text in RULES:
        game = Game.new(parse_rules(f"{text}; hand_limit = 3"), text)
        while game.turn and len(game.hands) <= 3:
            positions.append(Position(network, game.view(game.turn)))
            game = game.act(game.legal_actions[int(rng.random() * len(game.legal_actions))])
    hands = Hands.seen_from(positions)
    rows = (*hands.observe(), *hands.table(open_hands=True), *hands.unseen()[:3], hands.standings())
    digest = sha256(b"".join(row.astype("<f4").tobytes() for row in rows)).hexdigest()[:16]
    assert digest == TRAINED_ON, "See docs/adding-a-house-rule.md"
