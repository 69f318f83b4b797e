from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone

from spades import CLASSIC, read_record
from spades.app.store import dailies
from spades.app.store.games import add_match, update_match
from spades.app.store.sqlite import open_sqlite
from spades.app.store.store import Store
from spades.app.tables.kinds import DAILY
from spades.app.tables.table import Match, Sitter
from spades.coach import daily
from spades.coach.steps import states_of
from spades.server.cookies import player_id
from tests.server.coaching import ask, fetch, game_until, is_finished, open_new, post
from tests.tabs import play_until


def store_result(browser, day, today, seed="result"):
    """A finished attempt with a par of 240, put straight into the store. Returns its score."""
    player, game = player_id(browser.token), game_until(CLASSIC, seed, daily.is_finished)
    sitters, game_id = (Sitter(player, "Ann", daily.SEAT),), f"{player}{day}"
    with (
        closing(Store(open_sqlite(browser.server.data))) as store,
        store.transaction() as connection,
    ):
        add_match(connection, Match(game_id, 1, game, daily.LEVELS, sitters, 0), DAILY, None)
        dailies.add_attempt(connection, player, day, today, game_id)
        dailies.set_par(connection, player, day, [60] * 4)
        update_match(connection, *[Match(game_id, 1, game, daily.LEVELS, sitters, 0, 1)] * 2)
    return game.scores["NS"]


def test_the_first_attempt_counts_without_help_and_later_ones_are_practice(ann):
    day = "2027-01-01"
    assert fetch(ann, f"/daily/{day}")["status"] == "new"
    assert post(ann, f"/daily/{day}", today="2026-12-31").status_code == 422
    tab = open_new(ann, f"/daily/{day}", today=day)
    assert [chair["bot"] for chair in tab.table["chairs"]] == [
        "expert",
        "advanced",
        None,
        "advanced",
    ]
    assert {ask(ann, tab, what).status_code for what in ("hint", "bid-help", "undo")} == {403}
    assert post(ann, f"/daily/{day}", today=day).json()["code"] == tab.code
    game_path = f"/api/games/{tab.table['coach']['game_id']}"
    assert ann.delete(f"/api/tables/{tab.code}").status_code == 422
    assert ann.delete(game_path).status_code == 422
    assert ann.get(f"{game_path}/record").status_code == 403

    play_until([tab], is_finished)
    shown = fetch(ann, f"/daily/{day}")
    game = read_record(ann.get(f"{game_path}/record").text).game
    assert game.seed == f"daily/{day}"
    assert shown["result"]["score"] == game.scores["NS"]
    assert len(tab.game["sheet"]) == 4 or game.winner
    assert sum(hand["par"] or 0 for hand in shown["result"]["hands"]) == shown["result"]["par"]
    assert fetch(ann, "/daily", today="2027-01-02")["streak"] == 1
    # The bots at the table are those of the terminal and of par.
    for state, action in zip(states_of(game.hands[0]), game.hands[0].actions, strict=False):
        if state.progress.turn is not daily.SEAT:
            assert daily.bot_action(state.view(state.progress.turn)) == action

    practice = open_new(ann, f"/daily/{day}", today=day)
    assert (practice.table["kind"], practice.table["coach"]["undo"]) == ("practice", True)
    assert ann.delete(game_path).status_code == 204
    assert fetch(ann, f"/daily/{day}")["result"] == shown["result"] | {"game_id": None}


def test_a_streak_follows_the_players_own_calendar(ann, ben):
    moment = datetime(2027, 4, 30, 11, 30, tzinfo=UTC)
    east, west = (moment.astimezone(timezone(timedelta(hours=h))).date() for h in (14, -12))
    assert (east, west) == (date(2027, 5, 1), date(2027, 4, 29))
    for browser, today in ((ann, east), (ben, west)):
        for day in (today - timedelta(1), today):
            store_result(browser, day, today=day)
        # Catching up on a missed day fills the calendar, but not the streak.
        store_result(browser, today - timedelta(2), today=today)
        calendar = fetch(browser, "/daily", today=str(today))
        assert (calendar["streak"], len(calendar["days"])) == (2, 3)
    assert fetch(ben, "/daily", today=str(east))["streak"] == 0
    assert ann.get("/api/daily", params={"today": "0001-01-01"}).status_code == 422


def test_results_are_ranked_and_keep_their_par(ann, ben, visit):
    day, third = date(2027, 6, 1), visit()
    scores = [
        store_result(who, day, day, seed) for who, seed in ((ann, "a"), (ben, "a"), (third, "c"))
    ]
    with closing(Store(open_sqlite(ann.server.data))) as store, store.transaction() as connection:
        dailies.set_par(connection, player_id(third.token), day, [1] * 4)
    shown = fetch(third, f"/daily/{day}")
    assert shown["result"]["par"] == 240
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    assert [(one["rank"], one["score"]) for one in shown["ranking"]] == sorted(
        zip(ranks, scores, strict=True)
    )
    assert [one["score"] for one in shown["ranking"] if one["you"]] == scores[2:]
