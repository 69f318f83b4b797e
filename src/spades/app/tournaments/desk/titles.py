"""What rounds are called."""

from spades.app.tournaments.desk.draw import Draw

_LAST_ROUNDS = {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}


def round_title(draw: Draw, key: str) -> str:
    """The title of a `Game.round`."""
    part, number, settings = key[0], int(key[1:]), draw.settings
    if part == "q":
        is_weekly = settings.format == "league" and settings.days_apart == 7
        return f"{'Week' if is_weekly else 'Round'} {number}"
    if part == "f":
        return "Final" if number == 1 else "Second final"
    if settings.format != "double":
        return _LAST_ROUNDS.get(number) or f"Round of {2 ** min(number, 7)}"
    side = "Winners’" if part == "w" else "Losers’"
    if number == 1:
        return f"{side} final"
    earlier = sum(
        games[0].round[0] == part and int(games[0].round[1:]) > number
        for games in draw.bracket.rounds
        if any(game.number for game in games)
    )
    return f"{side} round {earlier + 1}"
