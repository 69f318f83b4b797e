"""The engine protocol: one JSON request a line, one reply. docs/formats.md has the fields."""

import json
from dataclasses import replace

from spades.bots.levels import Bot
from spades.bots.protocol_reading import action_to_json, read_request
from spades.rules.actions import Action, Estimate
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.view import View

MAX_LINE_BYTES = 64_000


def request_from_view(view: View, seed: int) -> dict[str, object]:
    """The request that asks the seat on turn for its action."""
    progress, rules = view.progress, view.rules
    house_rules = replace(rules, target=CLASSIC.target).changes()
    added = {
        "rules": house_rules,
        "passed": list(view.passed),
        "received": list(view.received),
        "discards": list(view.discards),
        "offered": view.offered,
        "sets": progress.standing.sets and progress.standing.sets_running(rules),
        "total_sets": progress.standing.total_sets and progress.standing.sets_in_game(rules),
        "leader": progress.opener,
    }
    return {
        "ask": view.phase,
        "seat": view.seat,
        "dealer": progress.dealer,
        "hand": list(view.cards),
        "bids": {
            seat: str(bid) if isinstance(bid, Estimate) else bid
            for seat, bid in progress.bids.items()
        },
        "plays": list(progress.plays),
        "scores": progress.scores,
        "bags": progress.bags,
        "target": rules.target,
        "legal": [action_to_json(action) for action in view.legal_actions],
        "seed": seed,
        "hand_number": progress.number,
    } | {name: value for name, value in added.items() if value}


def answer(bot: Bot, line: bytes, rules: Rules = CLASSIC) -> dict[str, object]:
    """The reply to one line. `rules` holds for a request that names none."""
    try:
        view, seed = read_line(line, rules)
    except SpadesError as error:
        return {"error": str(error)}
    return {"action": action_to_json(bot.choose(view, seed))}


def read_line(line: bytes, rules: Rules) -> tuple[View, int]:
    """The view and the seed in a line."""
    if len(line) > MAX_LINE_BYTES:
        raise SpadesError(f"A request can be at most {MAX_LINE_BYTES:,} bytes")
    if not line.strip():
        raise SpadesError("The line is empty")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise SpadesError(f"The line is not JSON: {error}") from None
    return read_request(request, rules)


def action_from_reply(view: View, reply: object) -> Action:
    """The legal action that an engine's reply names."""
    if isinstance(reply, dict) and "action" in reply:
        given = reply["action"]
        if type(given) is int and given > 0 and view.progress.gives_estimate(view.seat):
            given = str(Estimate(given))
        for action in view.legal_actions:
            written = action_to_json(action)
            if written == given and isinstance(written, bool) == isinstance(given, bool):
                return action
    legal = json.dumps([action_to_json(action) for action in view.legal_actions])
    raise IllegalActionError(f"the legal actions were {legal}")
