from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from spades import CLASSIC, PRESETS, Game, Hand, Seat, Standing
from spades.coach.statistics import Result, Share, Wins, add_up, tally_game
from tests.coach.positions import played_game
from tests.support import act, deal, random_game


def game_with_every_spade_at_south(bids, rules=CLASSIC, standing=None):
    hand = act(deal(rules, standing=standing, S="AKQJT98765432..."), bids)
    while hand.progress.turn:
        hand = hand.act(hand.view(hand.progress.turn).legal_actions[0])
    return Game(rules, "", (hand,))


def totals_of(game, seat):
    return add_up([Result("casual", "Classic", None, False, tally_game(game, Seat(seat)))])


def misses_of(totals):
    return {miss.by: miss.hands for miss in totals.bid_misses if miss.hands}


def test_bids_sets_bags_and_nils_are_counted_for_the_right_side():
    game = game_with_every_spade_at_south("2 3 0 blind")
    south, north, west, east = (totals_of(game, seat) for seat in "SNWE")
    assert (south.bags, south.bag_penalties, west.bags) == (11, 1, 0)
    assert (south.times_set, south.opponents_set) == (Share(0, 1), Share(1, 1))
    assert (north.nils_made, east.blind_nils_made) == (Share(1, 1), Share(1, 1))
    assert south.nils_made == Share(0, 0)
    assert [miss.by for miss in south.bid_misses if miss.hands] == [3]
    assert [miss.by for miss in west.bid_misses if miss.hands] == [-3]
    assert (south.spades.mean, south.aces.mean, south.overall.games) == (13, 1, 0)


def test_wins_are_split_by_level_and_rules_with_helped_games_marked():
    totals = add_up(
        [
            Result("expert", "Classic", True, True, {}),
            Result("expert", "Whiz", False, False, {}),
            Result("casual", "Classic", True, False, {}),
        ]
    )
    assert totals.by_level == (Wins("casual", 1, 1, 0, 0), Wins("expert", 2, 1, 1, 1))
    assert totals.by_rules == (Wins("Classic", 2, 2, 1, 1), Wins("Whiz", 1, 0, 0, 0))


@pytest.mark.parametrize(
    ("name", "aces", "spades"),
    [("classic", 1, 3.25), ("kitchen-table", 1, 4), ("three-player", 4 / 3, 13 / 3), ("1v1", 0, 0)],
)
def test_what_chance_predicts_follows_the_deck_and_the_table(name, aces, spades):
    game = played_game(replace(PRESETS[name], hand_limit=1), "dealt")
    totals = add_up([Result("", "", None, False, tally_game(game, Seat.SOUTH))])
    assert totals.aces.expected_mean == pytest.approx(aces, abs=0.001)
    assert totals.spades.expected_mean == pytest.approx(spades, abs=0.001)


def test_both_partners_of_a_team_bid_are_judged_by_their_sides_contract():
    game = game_with_every_spade_at_south("9+1 1+0 12 2", replace(CLASSIC, team_bidding=True))
    assert [misses_of(totals_of(game, seat)) for seat in "SNWE"] == [{1: 1}] * 2 + [{-2: 1}] * 2


def test_a_blind_bid_is_judged_as_the_sides_contract():
    rules, behind = replace(CLASSIC, blind_bid=6), Standing((100, 0), (0, 0))
    game = game_with_every_spade_at_south("13 blind-bid nil", rules, behind)
    assert [misses_of(totals_of(game, seat)) for seat in "SWE"] == [{0: 1}, {-3: 1}, {-3: 1}]


@pytest.mark.parametrize("bid", ["nil", "blind", "4"])
def test_a_hand_that_was_thrown_in_counts_only_among_the_cards_dealt(bid):
    game = game_with_every_spade_at_south(f"{bid} throw-in", replace(CLASSIC, throw_in=True))
    nothing = add_up([])
    south, west = totals_of(game, "S"), totals_of(game, "W")
    assert (south.spades.mean, west.spades.hands[0]) == (13, 1)
    for totals in (south, west):
        assert replace(totals, undecided=0, aces=nothing.aces, spades=nothing.spades) == nothing


def count_by_hand(game, seat):
    """A seat's figures from the deals, the bids as text and who won each trick."""
    rules, counts, carried = game.rules, Counter(), 0
    for hand in game.hands:
        progress = hand.progress
        if dealt := Hand.deal(rules, hand.deck, progress.standing).cards_of(seat):
            counts["aces", sum(card[1] == "A" for card in dealt)] += 1
            counts["spades", sum(rules.pack.suit_of(card) == "S" for card in dealt)] += 1
        if not progress.tricks:
            continue
        counts["hands"] += 1
        won = Counter(trick.winner for trick in progress.tricks)
        said = {bidder: str(bid) for bidder, bid in progress.bids.items()}
        for side in rules.sides if said else ():
            nils = [one for one in said if one in side and said[one] in ("0", "blind")]
            bids = [said[one] for one in said if one in side and one not in nils]
            numbers = [rules.blind_bid if b == "blind-bid" else int(b.split("+")[0]) for b in bids]
            as_one = rules.team_bidding or "blind-bid" in bids
            contract = sum(numbers[-1:] if as_one else numbers)
            over = sum(won[one] for one in side if one not in nils) - contract
            if contract:
                counts["ours" if seat in side else "theirs", over < 0] += 1
            if seat not in side:
                continue
            if seat in nils:
                counts[said[seat], not won[seat]] += 1
            else:
                miss = over if as_one else won[seat] - int(said[seat])
                counts["miss", sorted((-3, miss, 3))[1]] += 1
            bags = max(over, 0) + sum(won[one] for one in nils)
            counts["bags"] += bags
            if rules.bags == "ten-carry":
                penalties, carried = divmod(carried + bags, 10)
                counts["penalties"] += penalties
    return counts


MIXED = replace(PRESETS["cookout"], nil=100, bags="ten-carry", deck="standard", board=0)


@pytest.mark.parametrize("rules", [*PRESETS.values(), MIXED], ids=[*PRESETS, "mixed"])
def test_every_figure_agrees_with_a_count_by_hand(rules):
    game = random_game(replace(rules, hand_limit=12, target=2000, floor=None), Random(30))
    for seat in rules.seats:
        totals, counts = totals_of(game, seat), count_by_hand(game, seat)
        figures = Counter(hands=totals.hands, bags=totals.bags, penalties=totals.bag_penalties)
        figures.update({("miss", by): hands for by, hands in misses_of(totals).items()})
        for name, dealt in (("aces", totals.aces), ("spades", totals.spades)):
            figures.update({(name, held): hands for held, hands in enumerate(dealt.hands)})
        for name, share in (
            ("ours", totals.times_set),
            ("theirs", totals.opponents_set),
            ("0", totals.nils_made),
            ("blind", totals.blind_nils_made),
        ):
            figures.update({(name, True): share.count, (name, False): share.out_of - share.count})
        assert figures == counts
    if rules is MIXED:
        assert {"throw-in", "blind-bid", "blind", "0"} <= set(map(str, game.actions))
