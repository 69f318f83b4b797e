"""Games that are played up to the moment that a test is about."""

from spades.rules.game import Game


def on_last_trick(rules, seed, bids, choose=lambda game: game.legal_actions[0]):
    """The first hand, with one card left in each."""
    game = Game.replay(rules, seed, bids)
    while len(game.hand.progress.tricks) < rules.hand_size - 1:
        game = game.act(choose(game))
    return game


def for_north_south(game):
    """A card that leaves North or South winning the trick, if there is one."""

    def suits_them(card):
        after = game.act(card).hand.progress
        return (after.trick or after.tricks[-1]).winner in "NS"

    return next(filter(suits_them, game.legal_actions), game.legal_actions[0])
