import json
import socket
import stat

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from spades.server.cookies import COOKIE
from tests.live_server import LiveServer
from tests.tabs import my_turn, play_until

MALFORMED = [
    "",
    "not json",
    "[]",
    "null",
    "[" * 5000,
    b"\xff\x00",
    '{"type": "cheat"}',
    '{"type": "act"}',
    '{"type": "act", "state": 2, "action": true}',
    '{"type": "act", "state": 2, "action": 3.5}',
    '{"type": "act", "state": 2, "action": "ZZ"}',
    '{"type": "act", "state": 2, "action": "\\ud800"}',
    '{"type": "act", "state": 2, "action": 99999999999999999999999}',
    '{"type": "say", "phrase": -1}',
    '{"type": "join", "name": "Ann", "seat": "X"}',
    '{"type": "move", "person": 9, "seat": "N"}',
]


class TestIdentity:
    def test_the_token_is_an_httponly_cookie_that_is_neither_stored_nor_logged(self, ann, server):
        ann.play_alone(name="Ann")
        cookie = ann.get("/api/home").headers["set-cookie"].lower()
        assert "httponly" in cookie
        assert "samesite=lax" in cookie
        assert len(ann.token) == 43
        for path in server.data.iterdir():
            assert ann.token.encode() not in path.read_bytes()
            assert not path.stat().st_mode & stat.S_IROTH
        assert ann.token not in server.log

    @pytest.mark.parametrize(("token", "kept"), [("a-B_" * 10 + "abc", True), ("1234", False)])
    def test_only_a_well_formed_unknown_token_is_kept(self, ann, token, kept):
        ann.cookies.clear()
        reply = ann.get("/api/home", headers={"Cookie": f"{COOKIE}={token}"})
        assert (reply.cookies[COOKIE] == token) is kept

    def test_another_players_table_does_not_exist_for_you(self, ann, ben):
        tab = ann.play_alone(rules={"hand_limit": 1})
        play_until([tab])
        assert ben.get(f"/api/tables/{tab.code}/record").status_code == 404
        assert ben.delete(f"/api/tables/{tab.code}").status_code == 404
        intruder = ben.open(tab.code)
        assert (intruder.close_code(), intruder.snapshots) == (4404, [])


class TestForeignPages:
    @pytest.mark.parametrize(
        "host", ["evil.test", "localhost.evil.test", "evil.test@localhost", "[", "localhost:x", ""]
    )
    def test_an_unknown_host_is_refused(self, ann, host):
        for path in ("/", "/healthz", "/api/home"):
            assert ann.get(path, headers={"Host": host}).status_code == 400

    @pytest.mark.parametrize("origin", ["http://evil.test", "http://127.0.0.1:1", "null"])
    def test_a_foreign_origin_is_refused(self, ann, origin):
        assert ann.post("/api/tables", json={}, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            ann.open(ann.new_table(), origin=origin)

    def test_the_pages_own_origin_is_let_in(self, ann, server):
        assert ann.open(ann.new_table(), origin=server.url).you
        assert ann.get("/healthz", headers={"Host": f"LocalHost:{server.port}"}).status_code == 200

    @pytest.mark.parametrize("path", ["/", "/api/home", "/nothing.js"])
    def test_every_reply_has_a_strict_content_security_policy(self, ann, path):
        policy = ann.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy

    def test_behind_a_proxy_the_public_name_is_known_and_invited_to(self, tmp_path, visit):
        with LiveServer(tmp_path, "--public-url", "HTTPS://Cards.test:443/") as server:
            ann = visit(server)
            tab = ann.open(ann.new_table(shared=True), origin="https://cards.test")
            assert tab.table["invite_url"] == f"https://cards.test/t/{tab.code}"
            reply = ann.get("/api/home", headers={"Host": "cards.test"})
            assert "Secure" in reply.headers["set-cookie"]


class TestBadInput:
    def test_a_malformed_message_gets_an_error_and_harms_no_table(self, ann):
        tab = ann.play_alone()
        before = tab.table
        assert before["state"] == 2
        for text in MALFORMED:
            tab.socket.send(text)
            assert tab.receive()["type"] == "problem", text
        assert ann.open(tab.code).table == before
        tab.step(action=" Nil ")

    @pytest.mark.parametrize(
        "body",
        ["", "{", "[]", "[" * 99_999, b"\xff", '{"\\ud800": 1}', '{"name": "\\ud800"}', '{"x": 1}']
        + [json.dumps({"rules": {name: "\ud800"}}) for name in ("preset", "bags", "\ud800")],
        ids=lambda body: ascii(body[:30]),
    )
    def test_a_malformed_request_gets_a_problem(self, ann, body):
        reply = ann.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
        assert reply.status_code in (400, 422)
        assert reply.json()["kind"] == "invalid"

    def test_a_name_stays_text(self, ann):
        name = "<i>'; DROP TABLE x--♠"
        tab = ann.open(ann.new_table(shared=True, name=f"  {name}\n"))
        assert tab.table["people"][0]["name"] == name
        assert ann.get("/api/home").json()["profile"]["name"] == name

    @pytest.mark.parametrize("name", ["", "   ", "x" * 25, "a\0b"])
    def test_an_unfit_name_is_refused(self, ann, name):
        assert ann.patch("/api/profile", json={"name": name}).json()["message"].startswith("A name")

    def test_a_huge_message_closes_only_its_socket(self, ann):
        tab = ann.play_alone()
        tab.socket.send("x" * 10_000)
        assert tab.close_code() == 1009
        assert my_turn(ann.open(tab.code).table)

    def test_a_huge_request_is_refused_before_it_is_read(self, server):
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(b"POST /api/pads HTTP/1.1\r\nHost: localhost\r\n")
            raw.sendall(b"Content-Length: 9000000000\r\n\r\n")
            assert raw.recv(12) == b"HTTP/1.1 413"

    def test_a_request_of_unstated_length_is_refused(self, ann):
        assert ann.post("/api/tables", content=iter([b"{}"])).status_code == 411


def test_each_limit_refuses_what_is_past_it(tmp_path, visit):
    limits = {
        "wrong_codes_per_minute": 2,
        "messages_per_minute": 5,
        "connections": 3,
        "connections_per_table": 2,
        "people_per_table": 1,
        "tables": 2,
        "pads": 1,
        "family_rules": 1,
    }
    with LiveServer(tmp_path, **limits) as server:
        ann, ben = visit(server), visit(server)
        code, second_code = ann.new_table(shared=True), ann.new_table(shared=True)
        host, guest = ann.open(code), ben.open(code)
        assert "at most 1 people" in guest.refusal("join", name="Ben", seat="N")["message"]
        assert "This table has as many connections" in ben.open(code).frames[0]["message"]
        ann.open(second_code)
        assert "server has as many connections" in ann.open(second_code).frames[0]["message"]
        assert "as many tables" in ann.post("/api/tables", json={}).json()["message"]

        pad = {"names": list("ABCD"), "rules": {}}
        assert [ann.post("/api/pads", json=pad).status_code for _ in "12"] == [200, 429]
        named = [ann.post("/api/family-rules", json={"name": n, "rules": {}}) for n in "AB"]
        assert [reply.status_code for reply in named] == [200, 429]

        # One at a time, since a socket that is closed with messages unread may lose its last.
        for _ in range(50):
            guest.send("ping")
            if guest.receive()["type"] == "problem":
                break
        assert guest.close_code() == 1013
        assert guest.frames[-1]["message"] == "Too many messages: slow down"
        assert host.catch_up()["code"] == code

        guesses = [ben.get(f"/api/tables/{guess}").status_code for guess in ("A", "B", "C", code)]
        assert guesses == [404, 404, 429, 429]
        assert ann.get(f"/api/tables/{code}").status_code == 200
        assert server.log == ""


def test_each_rate_of_an_address_refuses_a_flood(tmp_path, visit):
    limits = {"new_tables_per_minute": 1, "connections_per_address": 1, "requests_per_minute": 12}
    with LiveServer(tmp_path, **limits) as server:
        ann = visit(server)
        tab = ann.play_alone()
        with pytest.raises(httpx.HTTPStatusError, match="429"):
            ann.new_table()
        assert ann.open(tab.code).close_code() == 1013
        assert 429 in {ann.get("/healthz").status_code for _ in range(40)}
