"""A desk without a store, and one behind the app's operations."""

from pydantic import TypeAdapter

from spades.app.tournaments.changes import Change
from spades.app.tournaments.desk.running import apply
from spades.app.tournaments.tournament import Tournament

_CHANGE = TypeAdapter(Change)


def settings(format, **others):
    stages = {
        "opening": {"target": 250, "minutes": 40},
        "knockout": {"target": 350, "minutes": 40},
        "final": {"target": 500, "minutes": 0},
    }
    return {"name": "Reunion", "format": format, "rules": {}, "seeded": True} | stages | others


def entries(count, start=0):
    return "\n".join(f"Ann{n} & Ben{n}" for n in range(start, start + count))


def after(draw, type, **fields):
    return apply(draw.tournament, _CHANGE.validate_python({"type": type, **fields}), 1000)


def drawn(format, count, **others):
    entering = _CHANGE.validate_python({"type": "enter", "text": entries(count)})
    return after(apply(Tournament(settings=settings(format, **others)), entering, 0), "draw")


def withdraw(draw, pair, withdrawn=True):
    players = draw.tournament.pairs[pair].players
    return after(draw, "pair", pair=pair, players=players, withdrawn=withdrawn)


def won_by(draw, game, pair, scores=(250, 100), **fields):
    scores = scores if game.sides[0] == pair else scores[::-1]
    return after(draw, "result", game=game.id, scores=scores, **fields)


class Organiser:
    """A player at a desk, with pairs entered and the draw made."""

    def __init__(self, player, format="single", count=4, **others):
        self.player = player
        self.desk = player.call("add_tournament", **settings(format, **others))
        self.change("enter", text=entries(count))
        self.change("draw")

    @property
    def shown(self):
        return self.desk["shown"]

    def asking(self, type, **fields):
        change = {"type": type, **fields}
        return {
            "tournament_id": self.desk["id"],
            "revision": self.desk["revision"],
            "change": change,
        }

    def change(self, type, **fields):
        self.desk = self.player.call("change_tournament", **self.asking(type, **fields))

    def refusal(self, type, **fields):
        return self.player.refusal("change_tournament", **self.asking(type, **fields))["message"]

    def call(self, operation, **arguments):
        return self.player.call(operation, tournament_id=self.desk["id"], **arguments)

    def finish_a_game(self):
        game = self.shown["playing"][0]
        self.change("result", game=game["id"], scores=[250, 100])
        return game
