"""The first release's routes and close codes, as its clients use them."""

from dataclasses import replace

from spades import CLASSIC, write_record
from tests.coach.positions import played_game
from tests.tabs import play_until

ONE_HAND = {"hand_limit": 1}


def test_every_route_of_the_first_release_answers_as_it_did(ann):
    def ask(method, path, body=None, status=200):
        reply = ann.request(method, f"/api{path}", json=body)
        assert reply.status_code == status, (path, reply.text)
        return reply.json() if "json" in reply.headers.get("content-type", "") else reply

    assert ask("PATCH", "/profile", {"name": "Ann"})["name"] == "Ann"
    assert ask("GET", "/home?unknown=ignored")["profile"]["name"] == "Ann"
    assert ask("GET", "/catalogue")["presets"][0]["id"] == "classic"
    assert ask("POST", "/rules/check", {"rules": {"target": 300}})["target"] == 300
    named = ask("POST", "/family-rules", {"name": "Ours", "rules": {}})
    ask("DELETE", f"/family-rules/{named['id']}", status=204)

    entries = {"names": ["A", "B", "C", "D"], "rules": {}}
    pad = f"/pads/{ask('POST', '/pads', entries)['id']}"
    assert ask("PUT", pad, entries | {"revision": 0}) == ask("GET", pad)
    ask("PUT", pad, entries | {"revision": 0, "rules": {"target": 300}}, status=409)
    ask("DELETE", pad, status=204)
    ask("GET", pad, status=404)

    tab = ann.play_alone(rules=ONE_HAND)
    table, at = f"/tables/{tab.code}", {"state": tab.table["state"]}
    assert ask("GET", table.lower()) == {"code": tab.code}
    assert ask("POST", f"{table}/hint", at)["action"] in tab.you["legal"]
    assert ask("POST", f"{table}/bid-help", at)["passes"]
    for assist in ("undo", "claim"):
        assert ask("POST", f"{table}/{assist}", at, status=422)["kind"] == "illegal"
    ask("GET", f"{table}/record", status=403)
    play_until([tab])
    record = ask("GET", f"{table}/record")
    assert tab.game["proof"]["seed"] in record.text
    assert record.headers["content-disposition"].startswith('attachment; filename="spades-')
    ask("DELETE", table, status=204)

    text = write_record(played_game(replace(CLASSIC, **ONE_HAND), "routes"))
    game = f"/games/{ask('POST', '/games', {'text': text})['id']}"
    assert len(ask("GET", "/games?offset=1&limit=1")["games"]) == 1
    assert len(ask("GET", game)["sheet"]) == 1
    assert "routes" in ask("GET", f"{game}/record").text
    assert ask("GET", f"{game}/review?seat=N&first=1")["review"]["seat"] == "N"
    assert ask("GET", f"{game}/hands/1?seat=W")["steps"][0]["table"]["game"]["you"]["seat"] == "W"
    assert ask("GET", f"{game}/hands/1/steps/50/why")["reason"]
    assert ask("POST", f"{game}/hands/1/steps/50/retry")["code"]
    assert ask("GET", "/statistics")["totals"]["hands"] >= 2
    ask("DELETE", game, status=204)

    assert ask("GET", "/daily?today=2027-01-02")["streak"] == 0
    assert ask("GET", "/daily/2027-01-02")["status"] == "new"
    assert ask("POST", "/daily/2027-01-02", {"today": "2027-01-01"}, 422)["kind"] == "illegal"
    assert ask("POST", f"/lessons/{ask('GET', '/lessons')['lessons'][0]['id']}")["code"]
    puzzle = f"/puzzles/{ask('GET', '/puzzles')['puzzles'][0]['id']}"
    action = ask("GET", puzzle)["table"]["game"]["you"]["legal"][0]
    assert ask("POST", puzzle, {"action": action})["explanation"]


def test_an_invitation_leads_to_the_page_at_its_table(ann):
    assert ann.get("/t/abc-def").headers["location"] == "/#/t/ABCDEF"


def test_a_removed_players_socket_is_closed_for_good(ann, ben, seat_two):
    host, guest = seat_two(ann, ben)
    host.send("remove", person=guest.table["me"])
    assert guest.close_code() == ben.open(host.code).close_code() == 4403
