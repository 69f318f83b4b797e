"""What must hold of a tournament that comes from outside."""

from spades.app.base.errors import RefusedError
from spades.app.tournaments.desk.games import game_id
from spades.app.tournaments.tournament import Tournament, TournamentSettings
from spades.rules.rules_text import rules_from_mapping


def checked_settings(settings: TournamentSettings) -> TournamentSettings:
    """Settings that can be played, with the rules as their changes from Classic."""
    rules = rules_from_mapping(settings.rules)
    if rules.table != "partners":
        raise RefusedError("invalid", "A tournament is for pairs: choose rules with partners")
    if not settings.name:
        raise RefusedError("invalid", "Give it a name")
    return settings.model_copy(update={"rules": rules.changes()})


def check_whole(tournament: Tournament) -> None:
    """Refuse a backup's tournament whose parts do not fit together."""
    checked_settings(tournament.settings)
    order, lines, kind = tournament.order, tournament.lines, tournament.settings.format
    drawn, is_knockout = set(order), kind in ("single", "double")
    groups = [order, tournament.field, [pair for pair in lines if pair is not None]]
    groups += [
        [*(pair for game in one.games for pair in game), *([] if one.bye is None else [one.bye])]
        for one in tournament.rounds
    ]
    groups += [[result.winner, result.loser] for result in tournament.results.values()]
    fits = (
        (not order or (len(order) > 1 and drawn == set(range(len(tournament.pairs)))))
        and all(len(drawn.intersection(group)) == len(group) for group in groups)
        and len(lines) in (0, 2, 4, 8, 16, 32, 64, 128)
        and (not lines or len(groups[2]) > 1)
        and len(tournament.field) != 1
        and not (tournament.rounds if is_knockout else lines and not tournament.field)
        and (kind == "qualifying" or not tournament.field)
        and bool(order) == bool(lines or tournament.rounds)
        and all(
            key == game_id(key.partition("-")[0], result.winner, result.loser)
            for key, result in tournament.results.items()
        )
    )
    if not fits:
        raise RefusedError("invalid", "A tournament's pairs and games do not fit together")
