"""One phone's belongings, as version 1 of its store and of a backup hold them."""

import gzip
import json
from pathlib import Path

FIXTURES = Path(__file__).with_name("phone-v1")


def phone_store():
    """The database file. `put_store`, in tests/offline, lays it out in IndexedDB."""
    return gzip.decompress((FIXTURES / "spades.db.gz").read_bytes())


def browser_storage():
    """Its `localStorage`, whose keys do not yet name the site."""
    return json.loads((FIXTURES / "browser.json").read_text("utf-8"))


def backup():
    return (FIXTURES / "backup.json").read_text("utf-8")


def check_belongings(call):
    """`call` runs an operation for a player who has been given either."""
    home = call("get_home")
    assert home["profile"]["name"] == "Zoë"
    assert [len(home[part]) for part in ("tables", "pads", "family_rules")] == [1, 1, 1]
    assert call("list_games")["total"] == 4
    assert call("get_daily_calendar", today="2027-01-15")["streak"] == 1

    then, now = (
        json.loads(text)["content"]["sections"]
        for text in (backup(), call("export_backup")["text"])
    )
    for section, items in then.items():
        assert items, section
        for old, new in zip(items, now[section], strict=True):
            assert bool(old.pop("reviews", None)) == bool(new.get("reviews"))
            assert_holds(new, old)


def assert_holds(new, old):
    """Later versions may add fields."""
    if isinstance(old, dict):
        for name in old:
            assert_holds(new[name], old[name])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old
