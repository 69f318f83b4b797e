import pytest

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.bots.levels import Level
from tests.app.harness import Host, Player


@pytest.fixture
def phone(tmp_path):
    """Makes the one player of a new device."""
    hosts = []

    def phone():
        folder = tmp_path / f"phone-{len(hosts)}"
        hosts.append(Host(lambda: Store(open_sqlite(folder, "MEMORY"))))
        hosts[-1].app.is_personal = True
        return Player(hosts[-1])

    yield phone
    for host in hosts:
        host.close()


@pytest.fixture(autouse=True)
def quick_daily(monkeypatch):
    monkeypatch.setattr("spades.coach.daily.PARTNER", Level.BEGINNER)
    monkeypatch.setattr("spades.app.daily.operations._settle_par", lambda *_: None)
