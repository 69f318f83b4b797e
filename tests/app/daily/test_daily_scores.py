"""A place below the daily deal's list comes from counts, which must follow every change."""

from datetime import date

from spades.app.daily import queries
from tests.app.club.support import link
from tests.app.daily.test_daily import store_result

DAY = date(2027, 1, 15)


def test_places_follow_results_merges_and_deletions(visit, monkeypatch):
    monkeypatch.setattr(queries, "RANKED_PLAYERS", 1)
    scores = {
        player: store_result(player, DAY, DAY, seed) for seed in "abb" for player in [visit()]
    }
    odd, twin, other_twin = scores
    assert scores[odd] != scores[twin]

    def place(player):
        shown = player.call("get_daily", day=DAY)
        return next(one["rank"] for one in shown["ranking"] if one["you"]), shown["players"]

    leads = scores[odd] > scores[twin]
    assert [place(odd), place(twin)] == ([(1, 3), (2, 3)] if leads else [(3, 3), (1, 3)])
    link(twin, other_twin)
    assert [place(odd), place(twin)] == ([(1, 2), (2, 2)] if leads else [(2, 2), (1, 2)])
    twin.call("delete_player")
    assert place(odd) == (1, 1)
