from datetime import UTC, date, datetime, timedelta, timezone

from spades import CLASSIC, read_record
from spades.app.daily.kinds import Daily
from spades.app.daily.queries import add_attempt, score_attempt, set_par
from spades.app.tables.games import add_match
from spades.app.tables.table import Match, Participant
from spades.coach import daily
from spades.coach.played_hands import states_of
from tests.app.games import at, game_until, is_finished
from tests.tabs import play_until


def store_result(who, day, today, seed="result"):
    """A finished attempt with a par of 240, put straight into the store. Returns its score."""
    player, game = who.id, game_until(CLASSIC, seed, daily.is_finished)
    people, game_id = (Participant(player, "Ann", daily.SEAT),), f"{player}{day}"
    with who.host.app.store.transaction() as connection:
        add_match(connection, Match(game_id, 1, game, daily.LEVELS, people, 0, 1), Daily(day), None)
        add_attempt(connection, player, day, today, game_id)
        set_par(connection, player, day, [60] * 4)
        score_attempt(connection, game_id, daily.points_of(game))
    return game.scores["NS"]


def test_the_first_attempt_counts_without_help_and_later_ones_are_practice(ann):
    day = "2027-01-01"
    assert ann.call("get_daily", day=day)["status"] == "new"
    assert ann.outcome("play_daily", day=day, today="2026-12-31") == "illegal"
    tab = ann.sit_down("play_daily", day=day, today=day)
    assert [chair["bot"] for chair in tab.table["chairs"]] == [
        "expert",
        "advanced",
        None,
        "advanced",
    ]
    assert {ann.outcome(what, **at(tab)) for what in ("get_hint", "get_bid_help", "undo")} == {
        "forbidden"
    }
    assert ann.call("play_daily", day=day, today=day)["code"] == tab.code
    game_id = tab.table["coach"]["game_id"]
    assert ann.outcome("leave_table", code=tab.code) == "illegal"
    assert ann.outcome("delete_game", game_id=game_id) == "illegal"
    assert ann.outcome("export_game", game_id=game_id) == "forbidden"

    play_until([tab], is_finished)
    shown = ann.call("get_daily", day=day)
    game = read_record(ann.call("export_game", game_id=game_id)["text"]).game
    assert game.seed == f"daily/{day}"
    assert shown["result"]["score"] == game.scores["NS"]
    assert len(tab.game["sheet"]) == 4 or game.winner
    assert sum(hand["par"] or 0 for hand in shown["result"]["hands"]) == shown["result"]["par"]
    assert ann.call("get_daily_calendar", today="2027-01-02")["streak"] == 1
    # The bots at the table are those of the terminal and of par.
    for state, action in zip(states_of(game.hands[0]), game.hands[0].actions, strict=False):
        if state.progress.turn is not daily.SEAT:
            assert daily.bot_action(state.view(state.progress.turn)) == action

    practice = ann.sit_down("play_daily", day=day, today=day)
    assert (practice.table["kind"], practice.table["coach"]["undo"]) == ("practice", True)
    ann.call("delete_game", game_id=game_id)
    assert ann.call("get_daily", day=day)["result"] == shown["result"] | {"game_id": None}


def test_a_streak_follows_the_players_own_calendar(ann, ben):
    moment = datetime(2027, 4, 30, 11, 30, tzinfo=UTC)
    east, west = (moment.astimezone(timezone(timedelta(hours=h))).date() for h in (14, -12))
    assert (east, west) == (date(2027, 5, 1), date(2027, 4, 29))
    for player, today in ((ann, east), (ben, west)):
        for day in (today - timedelta(1), today):
            store_result(player, day, today=day)
        # Catching up on a missed day fills the calendar, but not the streak.
        store_result(player, today - timedelta(2), today=today)
        calendar = player.call("get_daily_calendar", today=str(today))
        assert (calendar["streak"], len(calendar["days"])) == (2, 3)
    assert ben.call("get_daily_calendar", today=str(east))["streak"] == 0
    assert ann.outcome("get_daily_calendar", today="0001-01-01") == "invalid"


def test_results_are_ranked_and_keep_their_par(ann, ben, visit):
    day, third = date(2027, 6, 1), visit()
    scores = [
        store_result(who, day, day, seed) for who, seed in ((ann, "a"), (ben, "a"), (third, "c"))
    ]
    with ann.host.app.store.transaction() as connection:
        set_par(connection, third.id, day, [1] * 4)
    shown = third.call("get_daily", day=day)
    assert shown["result"]["par"] == 240
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    assert [(one["rank"], one["score"]) for one in shown["ranking"]] == sorted(
        zip(ranks, scores, strict=True)
    )
    assert [one["score"] for one in shown["ranking"] if one["you"]] == scores[2:]
