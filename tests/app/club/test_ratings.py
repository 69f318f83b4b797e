"""Ratings, and the games that count."""

import pytest

from spades.app.base.errors import RefusedError
from spades.app.club.ratings import rating
from spades.app.club.ratings.rating import NEWCOMER, Rating
from spades.app.club.sanctions import set_barred
from spades.bots.levels import Level
from tests.app.club.support import give_results, open_finder, play_rated, shorten
from tests.tabs import QUICK_BOTS, my_turn, play_until


def outcomes(player):
    return [game["outcome"] for game in player.call("get_rating")["latest"]]


@pytest.fixture
def rivals(host, ann, ben):
    """Ann's and Ben's tabs at a rated table, on opposite sides, in a game of three hands."""
    open_finder(host)
    for player in (ann, ben):
        # Low ratings get the quickest bots.
        give_results(player, ["lost"] * 2, against=0)
        player.call("start_search")
    host.advance(15)
    ben.call("keep_searching")
    code = ann.call("keep_searching", bots=True)["table"]
    shorten(ann, code, 3)
    return ann.open(code), ben.open(code)


def play_on_alone(host, tab):
    host.advance(host.app.limits.grace_seconds)
    tab.catch_up()
    play_until([tab])


def test_the_levels_are_in_order_and_a_rating_is_put_among_them():
    anchors = rating.anchors()
    assert list(anchors.values()) == sorted(set(anchors.values()))
    assert rating.in_words(anchors[Level.INTERMEDIATE] + 1) == "between Intermediate and Advanced"
    assert (rating.in_words(0), rating.in_words(9999)) == ("below Beginner", "above Expert")
    assert rating.suggested_opponents(anchors[Level.CASUAL], Level.CASUAL) is Level.CASUAL
    assert rating.suggested_opponents(anchors[Level.CASUAL], Level.EXPERT) is not Level.CASUAL


def test_a_win_with_a_stronger_partner_gains_less_and_a_loss_costs_more():
    def change(partner, won):
        others = [Rating(partner, 0), Rating(1400, 0), Rating(1400, 0)]
        return rating.after_game(NEWCOMER, others, won=won).mu - NEWCOMER.mu

    assert change(1400, True) == pytest.approx(-change(1400, False))
    assert change(1400, True) > change(1900, True) > 0 > change(1400, False) > change(1900, False)


@pytest.mark.parametrize("lead", [0, 400])
def test_openskill_makes_the_update_that_the_scale_promises(lead):
    """Weng and Lin's rule, worked by hand for one uncertain player among three bots."""
    own, others = Rating(1500 + lead, 40), [Rating(1500 + lead, 0), *[Rating(1500, 0)] * 2]
    chance, variance = 1 / (1 + 10 ** (-lead / 400)), own.sigma**2 + rating.DRIFT**2
    rated = rating.after_game(own, others, won=False)
    assert rated.mu - own.mu == pytest.approx(-variance / rating.SCALE * chance, rel=0.02)
    fall = variance**2 / rating.SCALE**2 * chance * (1 - chance)
    assert variance - rated.sigma**2 == pytest.approx(fall, rel=0.02)


def test_a_finished_game_counts_once(host, ann):
    tab = play_rated(ann)
    shorten(ann, tab.code, 1)
    play_until([tab])
    shown = ann.call("get_rating")
    (result,) = shown["latest"]
    assert (result["outcome"] == "won") == ("S" in tab.game["winner"]) == (result["change"] > 0)
    assert shown["doubt"] < 2 * NEWCOMER.sigma
    assert tab.refusal("ready", state=tab.table["state"])["kind"] == "illegal"
    host.restart()
    ann.call("delete_game", game_id=result["game_id"])
    assert ann.call("get_rating") == shown


def test_a_rated_game_is_classic_with_no_help_and_full_bots(host, ann):
    tab = play_rated(ann)
    at = {"code": tab.code, "state": tab.until(my_turn)["state"]}
    assert {ann.outcome(help, **at) for help in ("get_hint", "get_bid_help", "undo")} == {
        "forbidden"
    }
    assert tab.table["coach"]["tracker"] is None
    assert tab.table["rules"]["preset"] == "classic"
    assert host.stored_table(tab.code).setup.fixed_bots


def test_a_rated_game_must_be_finished_or_lost_before_the_next(ann):
    tab = play_rated(ann)
    assert ann.call("play_rated", **QUICK_BOTS)["code"] == tab.code
    assert ann.outcome("delete_game", game_id=tab.table["coach"]["game_id"]) == "illegal"
    ann.call("leave_table", code=tab.code)
    assert outcomes(ann) == ["left"]
    assert ann.call("get_rating")["rating"] < NEWCOMER.mu
    assert play_rated(ann).code != tab.code


def test_an_ordinary_game_does_not_count(ann):
    play_until([ann.play_alone(rules={"hand_limit": 1})])
    assert outcomes(ann) == []


def test_whoever_leaves_loses_and_the_other_plays_on(host, ann, ben, rivals):
    ben.call("leave_table", code=rivals[0].code)
    assert (outcomes(ann)[2:], outcomes(ben)[2:]) == ([], ["left"])
    assert ben.outcome("find_table", code=rivals[0].code) == "missing"
    play_on_alone(host, rivals[0])
    assert outcomes(ann)[2:] in (["won"], ["lost"])
    assert outcomes(ben)[2:] == ["left"]


def test_staying_away_is_leaving(host, ben, rivals):
    rivals[1].close()
    play_on_alone(host, rivals[0])
    assert outcomes(ben)[2:] == ["left"]


def test_someone_whom_a_restart_lost_is_not_rated(host, ann, ben, rivals):
    host.advance(1)
    code = rivals[0].code
    host.restart()
    play_on_alone(host, ann.open(code))
    assert (len(outcomes(ann)), len(outcomes(ben))) == (3, 2)


def test_a_restart_does_not_excuse_someone_who_came_back(host, ann, ben, rivals):
    host.advance(1)
    code = rivals[0].code
    host.restart()
    ben.open(code).close()
    play_on_alone(host, ann.open(code))
    assert outcomes(ben)[2:] == ["left"]


def test_someone_whom_a_failing_store_lost_is_not_rated(host, ann, ben, rivals, monkeypatch):
    async def fail(*_):
        raise RefusedError("storage", "The database is not answering")

    with monkeypatch.context() as broken:
        broken.setattr(host.app.store, "write_concurrently", fail)
        host.advance(120)
        rivals[1].close()
    host.advance(1)
    play_on_alone(host, rivals[0])
    assert (len(outcomes(ann)), len(outcomes(ben))) == (3, 2)


def test_nobody_changes_or_watches_a_rated_table(visit, rivals):
    tab = next(tab for tab in rivals if tab.table["me"] == 1)
    assert tab.refusal("remove", person=2)["kind"] == "forbidden"
    assert tab.refusal("move", person=2, seat=None)["kind"] == "forbidden"
    assert visit().outcome("find_table", code=tab.code) == "missing"


def test_the_ranking_holds_settled_ratings_of_those_not_barred(host, visit):
    names = {"Top": 1900, "Barred": 1800, "Low": 1300}
    players = {name: visit() for name in (*names, "New")}
    for name, player in players.items():
        player.call("change_profile", name=name)
        give_results(player, ["won", "lost"] * (20 if name in names else 1), names.get(name, 2500))
    host.run(host.app.store.write(set_barred, players["Barred"].id, barred=True))
    lines = players["Low"].call("get_rating_ranking")["ranking"]
    assert [(one["rank"], one["name"], one["you"]) for one in lines] == [
        (1, "Top", False),
        (2, "Low", True),
    ]


def test_a_game_that_was_left_is_listed_as_left_whoever_wins_it(host, ann, ben, rivals):
    def listed(player):
        (game,) = player.call("list_games")["games"]
        assert player.call("get_game", game_id=game["id"])["summary"] == game
        return game["left"], game["won"]

    ben.call("leave_table", code=rivals[0].code)
    assert (listed(ann), listed(ben)) == ((False, None), (True, False))
    play_on_alone(host, rivals[0])
    assert (listed(ann)[0], listed(ben)) == (False, (True, False))
    totals = ben.call("get_statistics")["totals"]
    assert (totals["overall"]["games"], totals["overall"]["wins"], totals["hands"]) == (1, 0, 0)


def test_someone_who_has_left_can_be_blocked_from_the_game(ann, ben, visit, rivals):
    game = {"game_id": rivals[0].table["coach"]["game_id"]}
    ben.call("leave_table", code=rivals[0].code)
    (leaver,) = ann.call("list_past_players", **game)
    assert leaver["block_id"] is None
    assert visit().outcome("block_past_player", place=leaver["place"], **game) == "missing"
    ann.call("block_past_player", place=leaver["place"], **game)
    (leaver,) = ann.call("list_past_players", **game)
    assert ann.call("list_blocked") == [{"id": leaver["block_id"], "name": leaver["name"]}]

    ben.call("delete_player")
    assert ann.call("list_past_players", **game) == ann.call("list_blocked") == []
