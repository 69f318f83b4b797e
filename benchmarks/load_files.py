"""Long records and large backups."""

import json
from random import Random

from spades import Game, Phase, Rules, write_record
from spades.app.belongings.backup_file import sealed

_BEGUN = 1_700_000_000


def request_body(text: str) -> bytes:
    """The request that imports or restores a file."""
    return json.dumps({"text": text}).encode()


def long_record(hands: int) -> str:
    """Both sides bid 13 and are set, and a game that is tied goes on."""
    game, rng = Game.new(Rules(blind_nil="never"), "long"), Random(0)
    while len(game.hands) <= hands:
        tried = game
        while tried.turn and len(tried.hands) == len(game.hands):
            bid = 7 if len(tried.hand.progress.calls) < 2 else 6
            is_bid = tried.phase is Phase.BID
            tried = tried.act(bid if is_bid else rng.choice(tried.legal_actions))
        if len(set(tried.scores.values())) == 1:
            game = tried
    return write_record(game)


def backup_of_games(count: int, *, under_way: bool = False) -> str:
    """Games of one hand, played or only dealt."""
    games = []
    for number in range(count):
        game = Game.new(Rules(hand_limit=1), f"{number:032x}")
        while len(game.hands) == 1 and game.turn and not under_way:
            game = game.act(3 if game.phase is Phase.BID else game.legal_actions[0])
        saved = {
            "id": game.seed,
            "kind": "play",
            "rules": game.rules.changes(),
            "seed": game.seed,
            "deals": None,
            "actions": " ".join(map(str, game.actions)),
            "levels": dict.fromkeys(game.rules.seats, "advanced"),
            "sitters": [{"name": "Ann", "seat": "S", "you": True}],
            "started_at": _BEGUN,
            "ended_at": None if under_way else _BEGUN,
            "helped": False,
            "against_people": False,
            "table": {"subject": None, "looked": False} if under_way else None,
            "reviews": "",
            "mistakes": [],
        }
        games.append(saved)
    return sealed({"browser": "", "sections": {"games": games}})


def backup_of_pads(count: int) -> str:
    """Score pads of 200 hands, as the first release saved them. 500 come to nearly 20 MB."""
    notes = [{"side": side, "points": 5, "note": "Agreed at the table"} for side in ("NS", "EW")]
    hands = [{"bids": [6, 6, 6, 6], "tricks": [4, 3, 3, 3], "adjustments": notes}] * 200
    entries = [
        {"names": [f"Ann {n}", "B", "C", "D"], "rules": {}, "hands": hands} for n in range(count)
    ]
    pads = [{"entries": one, "updated_at": _BEGUN} for one in entries]
    return sealed({"browser": "", "sections": {"pads": pads}})
