import json

import pytest

from spades.app.base.compression import compress, decompress
from spades.app.tables.schema import games
from spades.rules.presets import PRESETS
from tests.tabs import is_over, my_turn, play_until

SHORT = {"target": 100, "hand_limit": 1}


def finished_game(player, rules=SHORT):
    tab = player.play_alone(rules=rules)
    play_until([tab])
    return tab


def challenge_from(player, tab):
    return player.call("make_challenge", game_id=tab.table["coach"]["game_id"], name="Ann")["token"]


def altered(token, **fields):
    return compress(json.dumps(json.loads(decompress(token, 10_000)) | fields).encode())


@pytest.mark.parametrize("preset", ["classic", "cookout", "three-player", "1v1"])
def test_the_same_choices_give_the_same_game(host, ann, ben, preset):
    first = finished_game(ann, PRESETS[preset].changes() | SHORT)
    token = challenge_from(ann, first)
    host.advance(1234.5)
    second = ben.sit_down("play_challenge", token=token)
    play_until([second])

    played = [host.stored_table(tab.code).match.game for tab in (first, second)]
    assert played[0] == played[1]
    shown = ben.call("get_challenge", token=token)
    assert shown["yours"] | {"name": "Ann"} == shown["theirs"]
    assert len(shown["theirs"]["hands"]) == len(played[0].hands)
    assert shown["ahead"] is None and shown["same_bots"]


def test_the_hands_are_withheld_until_the_game_is_played_once(ann, ben):
    token = challenge_from(ann, finished_game(ann))
    shown = ben.call("get_challenge", token=token)
    assert (shown["theirs"]["hands"], shown["yours"], shown["table"]) == ([], None, None)

    tab = ben.sit_down("play_challenge", token=token)
    assert ben.call("play_challenge", token=token)["code"] == tab.code
    assert ben.call("get_challenge", token=token)["table"] == tab.code
    play_until([tab])
    assert ben.outcome("play_challenge", token=token) == "stale"
    assert tab.refusal("ready", state=tab.table["state"])["message"] == "A challenge is one game"
    assert ben.call("make_challenge", game_id=tab.table["coach"]["game_id"])["token"] == token


def test_a_result_can_be_sent_back(ann, ben):
    token = challenge_from(ann, finished_game(ann))
    ben.call("change_profile", name="<b>Ben</b>")
    tab = ben.sit_down("play_challenge", token=token)
    play_until([tab], choose=lambda you: you["legal"][-1])
    bens = ben.call("get_challenge", token=token)

    anns = ann.call("get_challenge", token=bens["reply"])
    assert (anns["theirs"], anns["yours"]) == (bens["yours"], bens["theirs"])
    assert anns["theirs"]["name"] == "<b>Ben</b>"
    leads = [one["score"] - one["rival_score"] for one in (anns["yours"], bens["yours"])]
    assert (anns["ahead"], bens["ahead"]) == (leads[0] > leads[1], leads[0] < leads[1])


def test_another_version_of_the_bots_is_named(ann, ben):
    token = altered(challenge_from(ann, finished_game(ann)), bots="0.old")
    assert not ben.call("get_challenge", token=token)["same_bots"]
    assert ben.sit_down("play_challenge", token=token).until(my_turn)


def test_a_link_names_the_bots_that_played_its_game(host, ann, ben, visit):
    tab = finished_game(ann)
    with host.app.store.transaction() as connection:
        connection.execute(games.update(), {"bots": "0.old"})
    ben.call("restore_backup", text=ann.call("export_backup")["text"])
    restored = ben.call("make_challenge", game_id=ben.call("list_games")["games"][0]["id"])
    for token in challenge_from(ann, tab), restored["token"]:
        assert not visit().call("get_challenge", token=token)["same_bots"]


def test_a_faulty_link_is_refused(ann, ben):
    token = challenge_from(ann, finished_game(ann))
    faulty = [
        *(token[:-9], token[:40] + token[41:], "♠", "x" * 5000, compress(b" " * 1_000_000)),
        altered(token, seed="daily/2030-01-01"),
        altered(token, rules={"target": -5}),
        altered(token, levels=["expert", "god"]),
        altered(token, name="x" * 99),
        altered(token, hands=[["<img>", 1, 1]]),
    ]
    for text in faulty:
        assert ben.outcome("get_challenge", token=text) == "invalid"
        assert ben.outcome("play_challenge", token=text) == "invalid"
    assert ben.call("list_games")["total"] == 0


def test_a_link_survives_what_messages_do_to_its_end(ann, ben):
    token = challenge_from(ann, finished_game(ann))
    shown = ben.call("get_challenge", token=token)
    for words in ("G", "Go", "Bye", "Good", "Goodluck" * 1000):
        assert ben.call("get_challenge", token=token + words) == shown
    assert all(compress(b"%d" % 7**power)[-1].isalpha() for power in range(500))


def test_only_a_finished_game_of_your_own_makes_a_link(ann, ben):
    tab = ann.play_alone(rules=SHORT)
    game_id = tab.table["coach"]["game_id"]
    assert ann.outcome("make_challenge", game_id=game_id) == "illegal"
    play_until([tab], is_over)
    assert ben.outcome("make_challenge", game_id=game_id) == "missing"


def test_your_own_link_is_known_as_yours_and_a_true_tie_is_not(ann, ben):
    tab = finished_game(ann)
    token = challenge_from(ann, tab)
    ann.call("change_profile", name="Annabel")
    assert ann.call("get_challenge", token=token)["own"]
    assert ann.call("list_comparisons", game_id=tab.table["coach"]["game_id"]) == []

    ben.call("change_profile", name="Annabel")
    play_until([ben.sit_down("play_challenge", token=token)])
    reply = ben.call("get_challenge", token=token)["reply"]
    tie = ann.call("get_challenge", token=reply)
    assert (tie["own"], tie["ahead"], tie["yours"]) == (False, None, tie["theirs"])
    assert ben.call("get_challenge", token=reply)["own"]


def test_both_players_find_the_comparison_again_from_history(ann, ben, visit):
    def rivals(player):
        (game,) = player.call("list_games")["games"]
        found = player.call("list_comparisons", game_id=game["id"])
        assert game["compared"] == bool(found)
        return [player.call("get_challenge", token=one["token"])["theirs"]["name"] for one in found]

    token = challenge_from(ann, finished_game(ann))
    assert rivals(ann) == []
    play_until([ben.sit_down("play_challenge", token=token)])
    for name in ("Ben", "Benjamin"):
        ben.call("change_profile", name=name)
        ann.call("get_challenge", token=ben.call("get_challenge", token=token)["reply"])
    for player, rival in ((ann, "Benjamin"), (ben, "Ann")):
        restored = visit()
        restored.call("restore_backup", text=player.call("export_backup")["text"])
        assert rivals(player) == rivals(restored) == [rival]
