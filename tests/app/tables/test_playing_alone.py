from hashlib import sha256

import pytest

from spades import CLASSIC, Game, Rules, Seat, read_record
from tests.tabs import in_phase, my_turn, play_until

ONE_HAND = {"hand_limit": 1}


def test_one_call_deals_a_hand_against_the_default_bots(ann):
    tab = ann.sit_down("create_table")
    assert len(tab.you["cards"]) == 13
    assert tab.you["legal"] == list(range(14))
    bots = {chair["seat"]: chair["bot"] for chair in tab.table["chairs"]}
    assert bots == {"N": "expert", "E": "intermediate", "S": None, "W": "intermediate"}


def test_an_illegal_card_carries_its_reason_and_is_refused_with_it(ann):
    tab = ann.open(ann.prepared_table(CLASSIC, "daily/2027-01-01", ["look", 3] * 4))
    reason = "You cannot lead a spade until spades are broken"
    assert {c["card"]: c["refusal"] for c in tab.you["cards"] if c["refusal"]} == {
        "SA": reason,
        "S4": reason,
    }
    before = tab.table
    assert tab.refusal("act", state=before["state"], action="SA")["message"] == reason
    assert tab.catch_up() == before


def test_a_forbidden_bid_says_why(ann):
    tab = ann.play_alone(rules={"preset": "mirror"})
    spades = sum(card["suit"] == "S" for card in tab.you["cards"])
    assert tab.you["legal"] == [spades]
    assert "In Mirror you bid your spade count" in tab.you["bids"][spades - 1]["refusal"]


def test_promoted_cards_are_marked_and_sorted_as_trumps(ann):
    rules = Rules(deck="joker-joker-deuce-deuce")
    seed = next(s for s in map(str, range(99)) if "D2" in Game.new(rules, s).hand.cards_of("S"))
    cards = ann.open(ann.prepared_table(rules, seed)).you["cards"]
    place = [card["card"] for card in cards].index("D2")
    assert all(card["promoted"] and card["suit"] == "S" for card in cards[: place + 1])


def test_a_finished_hand_stays_with_its_last_trick_and_sum_until_it_is_dismissed(ann):
    tab = ann.play_alone()
    play_until([tab], in_phase("over"))
    hand = tab.catch_up()["game"]["hand"]
    assert (hand["number"], hand["last_trick"]["number"], tab.you["cards"]) == (1, 13, [])
    assert len(hand["last_trick"]["plays"]) == 4
    for side, total in zip(hand["sides"], tab.game["sheet"][0]["sides"], strict=True):
        assert side["score"] == sum(line["points"] for line in total["lines"])
    assert tab.table["seconds_left"] is None
    tab.step("ready")
    assert tab.game["hand"]["number"] == 2


def test_every_card_played_gets_a_snapshot_of_its_own(ann):
    tab = ann.play_alone()
    play_until([tab], in_phase("over"))
    held = [sum(s["cards"] for s in t["game"]["hand"]["seats"]) for t in tab.snapshots]
    assert sorted(set(held)) == list(range(53))


@pytest.mark.parametrize("name", ["classic", "three-player", "1v1"])
def test_the_seed_revealed_at_the_end_has_the_hash_shown_first_and_gives_the_deals(ann, name):
    tab = ann.play_alone(rules={"preset": name, "hand_limit": 2})
    promised = tab.game["seed_hash"]
    play_until([tab])
    proof = tab.game["proof"]
    assert sha256(proof["seed"].encode()).hexdigest() == promised
    assert len(proof["deals"]) == len(tab.game["sheet"])
    for deal in proof["deals"]:
        prefix = f"{proof['seed']}/{deal['number']}/"
        deck = sorted(proof["deck"], key=lambda card: sha256((prefix + card).encode()).digest())
        hands = [set(deck[i :: len(deal["order"])]) for i in range(len(deal["order"]))]
        assert deal["stock"] == deck or list(map(set, deal["hands"])) == hands


def test_the_record_is_given_only_once_the_game_is_over(ann):
    tab = ann.open(ann.new_table(rules=ONE_HAND, name='Ann "<b>"'))
    assert ann.outcome("export_table", code=tab.code) == "forbidden"
    play_until([tab])
    record = read_record(ann.call("export_table", code=tab.code)["text"])
    assert record.game == ann.host.stored_table(tab.code).match.game
    assert (record.tags["South"], record.tags["North"]) == ('Ann "<b>"', "Beginner bot")


def test_games_under_way_are_listed_to_continue_newest_first(host, ann, ben):
    finished, left, older = (ann.play_alone(rules=ONE_HAND) for _ in range(3))
    host.advance(1)
    newer = ann.play_alone(rules={"target": 350})
    play_until([finished])
    play_until([newer], in_phase("over"))
    ann.call("leave_table", code=left.code)
    listed = ann.call("get_home")["tables"]
    assert [table["code"] for table in listed] == [newer.code, older.code]
    assert listed[0]["target"] == 350
    assert listed[0]["scores"] == [
        {"side": side["side"], "score": side["score"], "yours": side["side"] == "NS"}
        for side in newer.game["hand"]["sides"]
    ]
    assert ben.call("get_home")["tables"] == []


def test_fixed_bots_answer_the_same_choices_with_the_same_game(ann):
    games = []
    for _ in range(2):
        tab = ann.open(ann.prepared_table(Rules(hand_limit=1), "same", fixed_bots=True))
        play_until([tab], in_phase("over"))
        games.append(ann.host.stored_table(tab.code).match.game)
    assert games[0] == games[1]


class TestBlindNil:
    def test_by_default_it_is_offered_once_the_side_is_100_behind(self, ann):
        tab = ann.open(ann.prepared_table(CLASSIC, "behind", ["look", 13, "look", 1] * 2))
        assert not tab.you["blind_offer"]
        play_until([tab], in_phase("over"))
        tab.step("ready")
        assert (tab.you["blind_offer"], tab.you["cards"]) == (True, [])

    @pytest.mark.parametrize(("offer", "cards"), [("behind", 0), ("always", 0), ("never", 13)])
    def test_far_behind_the_setting_decides_whether_the_cards_show(self, ann, offer, cards):
        game = Game.replay(CLASSIC, "behind", ["look", 13, "look", 1, "look", 13, "look", 1])
        while len(game.hands) == 1:
            game = game.act(game.legal_actions[0])
        tab = ann.open(ann.prepared_table(CLASSIC, "behind", game.actions, offer))
        assert (len(tab.you["cards"]), tab.you["blind_offer"]) == (cards, not cards)

    def test_reconnecting_neither_shows_the_cards_nor_loses_the_choice(self, ann):
        ann.offer_blind_nil("always")
        first = ann.play_alone()
        first.close()
        tab = ann.open(first.code)
        assert (tab.you["cards"], tab.you["legal"]) == ([], ["look", "blind"])
        tab.step(action="blind")
        assert len(tab.you["cards"]) == 13
        south = tab.game["hand"]["seats"][2]
        assert (south["bid"], south["nil_alive"]) == ("blind", True)

    def test_a_look_before_your_turn_is_stored_and_gives_it_up(self, ann, ben, seat_two):
        ben.offer_blind_nil("always")
        host, guest = seat_two(ann, ben)
        assert guest.you["blind_offer"]
        guest.send("look", hand_number=1)
        guest.until(lambda table: table["game"]["you"]["cards"])
        assert Seat.WEST in ann.host.stored_table(host.code).looked
        host.step(action=3)
        again = ben.open(host.code)
        state = again.until(my_turn)["state"]
        refusal = again.refusal("act", state=state, action="blind")
        assert refusal["message"] == "You cannot bid blind nil after looking at your cards"

    def test_changing_the_setting_does_not_take_back_a_waiver(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        assert len(guest.you["cards"]) == 13
        ben.offer_blind_nil("always")
        guest.close()
        host.step(action=3)
        again = ben.open(host.code)
        again.until(my_turn)
        assert "blind" not in again.you["legal"]

    def test_a_late_look_does_not_turn_over_the_next_hand(self, ann):
        ann.offer_blind_nil("always")
        tab = ann.play_alone()
        play_until([tab], lambda table: table["game"]["hand"]["number"] == 2)
        assert tab.refusal("look", hand_number=1)["kind"] == "stale"
        assert tab.you["cards"] == []
