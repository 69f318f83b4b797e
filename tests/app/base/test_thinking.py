"""Who thinks first, and what a table is told when the host is busy."""

from spades import CLASSIC, Rules
from spades.app.base.caller import Caller
from spades.app.base.limits import Limits
from spades.app.base.thinking.scheduler import MOST_TURNS_MISSED
from spades.app.history.reviewing import ABANDONED_SECONDS
from spades.app.tables.live.bots import HALVING_SECONDS, deals_after_waiting
from spades.bots.budget import EXPERT_DEALS
from spades.bots.levels import Level
from spades.bots.network_bot import NetworkBot
from tests.app.games import at, imported
from tests.tabs import in_phase, my_turn, play_until


class Line:
    """Work that queues behind a thought in progress, and the order in which it is then done."""

    def __init__(self, host):
        self._host, self._scheduler, self._done = host, host.app.scheduler, []
        host.thinker.free.clear()
        host.begin(self._scheduler.hint(Caller("first"), str))

    def hint(self, player):
        async def think():
            self._done.append(await self._scheduler.hint(Caller(player), str, player))

        return self._host.begin(think())

    def move(self, table):
        async def think():
            async with self._scheduler.move(table) as turn:
                self._done.append(await turn.think(str, table))

        return self._host.begin(think())

    def finish(self):
        self._host.thinker.free.set()
        self._host.settle()
        return self._done


def test_moves_come_before_hints_and_players_take_turns(host):
    line = Line(host)
    for player in ("ann", "ann", "ann", "ben"):
        line.hint(player)
    line.move("table")
    assert line.finish() == ["table", "ann", "ben", "ann", "ann"]


def test_a_hint_is_answered_however_many_moves_wait(host):
    line = Line(host)
    line.hint("ann")
    for table in range(30):
        line.move(str(table))
    assert line.finish().index("ann") == MOST_TURNS_MISSED


def test_one_players_flood_of_hints_is_refused_to_them_alone(host):
    line = Line(host)
    flood = [line.hint("ann") for _ in range(40)]
    line.hint("ben")
    assert line.finish()[:2] == ["ann", "ben"]
    refused = [task.exception().kind for task in flood if task.exception()]
    assert refused == ["limit"] * (40 - Limits().coach_queue)


def test_work_whose_caller_has_gone_is_not_done(host):
    line = Line(host)
    line.hint("ann").cancel()
    line.hint("ben")
    assert line.finish() == ["ben"]


def test_a_hint_about_a_position_that_has_passed_is_dropped(host, ann):
    tab, line = ann.play_alone(), Line(host)
    hint = host.begin(ann.ask("get_hint", **at(tab)))
    tab.step(action=3)
    line.finish()
    assert hint.exception().kind == "stale"
    assert not ann.call("list_games")["games"][0]["helped"]


def test_a_review_that_nobody_waits_for_is_dropped(host, ann):
    game = imported(ann)
    host.thinker.free.clear()
    host.begin(ann.ask("get_review", game_id=game))
    host.advance(ABANDONED_SECONDS)
    host.thinker.free.set()
    host.settle()
    assert ann.call("get_statistics")["losses"] == []


def test_expert_searches_less_the_longer_it_has_waited():
    budgets = [deals_after_waiting(step * HALVING_SECONDS / 2) for step in range(40)]
    assert budgets[:3] == [EXPERT_DEALS, EXPERT_DEALS, EXPERT_DEALS // 2]
    assert budgets == sorted(budgets, reverse=True)
    assert budgets[-1] == 0


def test_expert_at_a_table_is_expert_in_the_tricks_that_it_does_not_search(ann, monkeypatch):
    budgets, think = set(), NetworkBot.think

    def spy(bot, view, seed):
        budgets.add(bot.deals)
        return think(bot, view, seed)

    monkeypatch.setattr(NetworkBot, "think", spy)
    levels = dict.fromkeys(("partner_level", "opponent_level"), Level.EXPERT)
    tab = ann.open(ann.prepared_table(CLASSIC, "early", **levels))
    play_until([tab], lambda table: my_turn(table) and len(table["game"]["you"]["cards"]) == 11)
    assert budgets == {EXPERT_DEALS}


def test_the_table_is_told_for_the_rest_of_the_hand_when_expert_thinks_less(host, ann):
    hurried = ann.open(ann.prepared_table(CLASSIC, "busy", opponent_level=Level.EXPERT))
    steady = ann.open(
        ann.prepared_table(CLASSIC, "busy", opponent_level=Level.EXPERT, fixed_bots=True)
    )
    for tab in (hurried, steady):
        play_until([tab], lambda table: my_turn(table) and len(table["game"]["you"]["cards"]) == 7)
    line = Line(host)
    for tab in (hurried, steady):
        tab.step(action=tab.you["legal"][0])
    host.advance(5)
    line.finish()
    assert not steady.until(my_turn)["bots_hurried"]
    play_until([hurried], in_phase("over"))
    assert hurried.table["bots_hurried"]
    hurried.step("ready")
    assert not hurried.table["bots_hurried"]


def test_a_bid_that_may_take_rollouts_waits_its_turn_at_any_level(host, ann):
    tab = ann.open(
        ann.prepared_table(Rules(blind_nil="never"), "busy", opponent_level=Level.ADVANCED)
    )
    line = Line(host)
    tab.step(action=3)
    host.advance(5)
    assert host.app.scheduler.moves_waiting == 1
    line.finish()
    assert not tab.until(my_turn)["bots_hurried"]
