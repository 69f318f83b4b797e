"""The first backups, challenge links and phones' stores still open. Never edit `phone-v1/`."""

import pytest

from spades.app.base.caller import PHONE_PLAYER
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from tests.app.harness import Host, Player
from tests.released.phone import FIXTURES, backup, check_belongings, phone_store
from tests.tabs import my_turn

HELD = "S2 S9 S8 S7 S3 H6 DT D8 D6 D4 CK C9"
DEALT = "S9 S8 S7 S3 HQ H8 H5 H4 H2 D3 CK CQ C7"


@pytest.fixture
def start_phone(tmp_path):
    hosts = []

    def start_phone():
        hosts.append(Host(lambda: Store(open_sqlite(tmp_path, "MEMORY"))))
        hosts[0].app.is_personal = True
        player = Player(hosts[0])
        player.device = PHONE_PLAYER
        return player

    yield start_phone
    hosts[0].close()


def cards_at(tab):
    tab.until(my_turn)
    return " ".join(held["card"] for held in tab.you["cards"])


def check_whole(player):
    check_belongings(player.call)
    assert cards_at(player.open(player.call("get_home")["tables"][0]["code"])) == HELD


def test_a_phones_store_opens_whole(start_phone, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(phone_store())
    check_whole(start_phone())


def test_a_backup_is_restored_whole(start_phone):
    player = start_phone()
    player.call("restore_backup", text=backup())
    check_whole(player)


def test_a_challenge_link_keeps_its_result_and_its_cards(start_phone):
    player = start_phone()
    token = (FIXTURES / "challenge.txt").read_text("utf-8").strip().rpartition("/")[2]
    shown = player.call("get_challenge", token=token)
    theirs = [shown["theirs"][field] for field in ("name", "score", "rival_score")]
    assert theirs == ["Zoë", 62, 41]
    assert (shown["rules"]["target"], shown["opponent_level"]) == (100, "beginner")
    assert cards_at(player.sit_down("play_challenge", token=token)) == DEALT
