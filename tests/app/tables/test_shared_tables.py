from spades.app.base.limits import Limits
from tests.tabs import QUICK_BOTS, in_phase, is_over, my_turn, play_until

ONE_HAND = {"hand_limit": 1}
SETUP = {"rules": {}, "turn_seconds": None, **QUICK_BOTS}


def seats(tab):
    return {person["name"]: person["seat"] for person in tab.catch_up()["people"]}


class TestTheLobby:
    def test_a_code_is_found_as_people_type_it(self, ann, ben):
        code = ann.new_table(shared=True)
        typed = f" {code[:3].lower()}-{code[3:]} "
        assert ben.call("find_table", code=typed) == {"code": code}

    def test_bots_fill_the_empty_seats_and_a_persons_partner_has_the_partners_level(self, ann):
        tab = ann.open(ann.new_table(shared=True, partner_level="casual"))
        assert tab.game is None
        assert [c["bot"] for c in tab.table["chairs"]] == ["casual", "beginner", None, "beginner"]

    def test_a_taken_seat_is_refused(self, ann, ben):
        tab = ben.open(ann.new_table(shared=True, name="Ann"))
        assert tab.refusal("join", name="Ben", seat="S")["message"] == "Ann has that seat"
        assert tab.catch_up()["me"] is None

    def test_the_host_swaps_two_people(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben, start=False)
        host.send("move", person=guest.table["me"], seat="S")
        assert seats(host) == {"Ann": "W", "Ben": "S"}

    def test_new_rules_reseat_someone_whose_seat_they_lack(self, ann, ben, seat_two):
        host, _ = seat_two(ann, ben, start=False)
        host.send("configure", **SETUP | {"rules": {"preset": "1v1"}})
        assert seats(host) == {"Ann": "S", "Ben": "N"}

    def test_only_the_host_runs_the_table(self, ann, ben, seat_two):
        _, guest = seat_two(ann, ben, start=False)
        orders = {
            "start": {"state": 0},
            "configure": SETUP,
            "move": {"person": 1, "seat": "N"},
            "remove": {"person": 1},
        }
        for kind, fields in orders.items():
            assert guest.refusal(kind, **fields)["message"] == "Only the host can do that"

    def test_a_phrase_reaches_everyone_once(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben, start=False)
        guest.send("say", phrase=1)
        assert host.next("said") == {"type": "said", "person": 2, "text": "Good luck!"}
        again = ann.open(host.code)
        again.catch_up()
        assert "said" not in {frame["type"] for frame in again.frames}


class TestSeatsDuringAGame:
    def test_nobody_acts_for_another_seat(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben)
        bid = {"state": host.table["state"], "action": 3}
        stranger, spectator = visit().open(host.code), visit().join(host.code, "Cy", None)
        assert guest.refusal("act", **bid)["message"] == "It is not your turn"
        assert guest.refusal("act", seat="S", **bid)["kind"] == "invalid"
        assert stranger.refusal("act", **bid)["kind"] == "forbidden"
        assert spectator.refusal("act", **bid)["kind"] == "forbidden"
        assert my_turn(host.catch_up())

    def test_nobody_gets_to_see_a_second_hand(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        assert guest.refusal("join", name="Ben", seat="N")["kind"] == "illegal"
        assert "seen another" in host.refusal("move", person=1, seat="N")["message"]
        guest.send("leave")
        guest.send("join", name="Ben", seat=None)
        guest.until(lambda table: table["me"] == 3)
        assert "seen another" in host.refusal("move", person=3, seat="E")["message"]
        guest.send("join", name="Ben", seat="W")
        assert seats(guest) == {"Ann": "S", "Ben": "W"}

    def test_the_host_gives_a_bots_seat_to_a_latecomer(self, ann, ben, visit, seat_two):
        host, _ = seat_two(ann, ben)
        late = visit().join(host.code, "Cy", None)
        host.send("move", person=late.table["me"], seat="N")
        assert late.until(lambda table: table["game"]["you"])["game"]["you"]["seat"] == "N"

    def test_a_removed_player_is_replaced_by_a_bot_and_kept_out(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben, rules=ONE_HAND)
        host.send("remove", person=guest.table["me"])
        assert guest.next("problem")["kind"] == ben.open(host.code).frames[0]["kind"] == "forbidden"
        play_until([host])
        assert host.table["chairs"][3] == {"seat": "W", "person": None, "bot": "beginner"}

    def test_when_the_host_leaves_another_player_is_host(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        host.send("leave")
        guest.until(my_turn)
        assert guest.person("Ben")["host"]


class TestAbsence:
    def test_the_others_see_who_is_away_and_the_token_brings_them_back(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        guest.close()
        host.until(lambda _: host.person("Ben")["away"])
        assert not host.person("Ben")["bot_playing"]
        assert ben.open(host.code).you == guest.you
        host.until(lambda _: not host.person("Ben")["away"])

    def test_a_bot_stands_in_until_they_return(self, ann, ben, seat_two):
        ann.offer_blind_nil("always")
        host, guest = seat_two(ann, ben, turn_seconds=600)
        host.close()
        ann.host.advance(Limits().grace_seconds)
        guest.until(my_turn)
        guest.until(lambda _: guest.person("Ben")["host"])
        assert guest.person("Ann")["bot_playing"]
        assert ann.host.stored_table(host.code).match.game.actions[0] == "look"
        back = ann.open(host.code)
        assert not back.person("Ann")["bot_playing"]
        guest.step(action=3)
        assert len(back.until(my_turn)["game"]["you"]["cards"]) == 13

    def test_no_bot_plays_for_people_when_all_are_away(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben, turn_seconds=600)
        spectator = visit().open(host.code)
        host.close()
        guest.close()
        ann.host.advance(Limits().grace_seconds)
        spectator.until(lambda table: all(person["bot_playing"] for person in table["people"]))
        assert spectator.catch_up()["state"] == host.table["state"]

    def test_the_next_hand_waits_for_everyone_present(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        play_until([host, guest], in_phase("over"))
        host.answer("ready")
        assert in_phase("over")(host.catch_up())
        assert host.person("Ann")["ready"]
        guest.step("ready")
        assert guest.game["hand"]["number"] == 2

    def test_timers_move_on_without_a_slow_player(self, ann, ben, seat_two):
        pausing = seat_two(ann, ben)
        timed, _ = seat_two(ann, ben, turn_seconds=5)
        assert timed.table["seconds_left"] > 0
        play_until(pausing, in_phase("over"))
        ann.host.advance(pausing[0].table["seconds_left"])
        pausing[0].until(lambda table: table["game"]["hand"]["number"] == 2)
        timed.until(lambda table: table["game"]["hand"]["seats"][2]["bid"] is not None)


class TestFaultsOfOtherServers:
    def test_legal_cards_go_only_to_their_seat(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        play_until([host, guest], lambda table: in_phase("play")(table) and my_turn(table))
        assert host.you["legal"]
        assert guest.you["legal"] == []
        assert not any(f"'{card}'" in str(guest.frames) for card in host.you["legal"])

    def test_two_quick_taps_play_one_card(self, ann):
        tab = ann.play_alone()
        play_until([tab], lambda table: in_phase("play")(table) and my_turn(table))
        for card in tab.you["legal"][:2]:
            tab.answer("act", action=card)
        assert tab.next("problem")["kind"] == "stale"
        assert len(tab.until(my_turn)["game"]["you"]["cards"]) == 12

    def test_of_two_tabs_only_one_acts(self, ann):
        first = ann.play_alone()
        second = ann.open(first.code)
        state = first.table["state"]
        first.send("act", state=state, action=2)
        second.send("act", state=state, action=5)
        bids = [tab.catch_up()["game"]["hand"]["seats"][2]["bid"] for tab in (first, second)]
        refusals = [frame["kind"] for frame in first.frames + second.frames if "message" in frame]
        assert refusals == ["stale"]
        assert bids in ([2, 2], [5, 5])

    def test_states_never_arrive_out_of_order(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben, rules=ONE_HAND)
        spectator = visit()

        def choose_amid_comings_and_goings(you):
            spectator.join(host.code, "Cy", None).close()
            return you["legal"][0]

        play_until([host, guest], choose=choose_amid_comings_and_goings)
        for tab in (host, guest):
            states = [snapshot["state"] for snapshot in tab.snapshots]
            assert states == sorted(states)

    def test_a_message_replayed_after_a_reconnect_is_not_counted_twice(self, ann):
        tab = ann.play_alone()
        bid = {"state": tab.table["state"], "action": 3}
        tab.step(action=3)
        play_until([tab], in_phase("over"))
        ready = {"state": tab.table["state"]}
        tab.step("ready")
        play_until([tab], my_turn)
        again = ann.open(tab.code)
        assert again.refusal("act", **bid)["kind"] == "stale"
        assert again.refusal("ready", **ready)["kind"] == "stale"
        assert again.catch_up()["game"] == tab.game
        assert len(again.game["sheet"]) == 1

    def test_play_again_takes_everyone_to_a_fresh_game(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben, rules=ONE_HAND)
        spectator = visit().open(host.code)
        play_until([host, guest])
        old = ann.host.stored_table(host.code).match
        host.answer("ready")
        assert is_over(host.catch_up())
        guest.answer("ready")
        for tab in (host, guest, spectator):
            game = tab.until(lambda table: table["game"]["number"] == 2)["game"]
            assert (game["sheet"], game["winner"], game["proof"]) == ([], None, None)
            assert {(side["score"], side["bags"]) for side in game["hand"]["sides"]} == {(0, 0)}
        assert seats(host) == {"Ann": "S", "Ben": "W"}
        new = ann.host.stored_table(host.code).match
        assert new.id != old.id
        assert new.game.seed != old.game.seed
