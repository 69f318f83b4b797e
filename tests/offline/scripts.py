"""Scripts that run in the page, in any browser."""

import json

from tests.browser.driver import LEGAL_BIDS, LEGAL_CARDS

READY = "Ready to play offline"

WATCH = """{
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const value = parse(text);
    if (value?.type === "snapshot") (window.latest = value), window.onsnapshot?.(value);
    return value;
  };
}"""
"""Keeps the latest snapshot that came from the app, as opposed to the page's remembered copy."""

STEP = f"""() => {{
  const find = (selector) => document.querySelector(selector);
  const named = (name) =>
    [...document.querySelectorAll("button")].find((one) => one.innerText.trim() === name);
  const bid = find('{LEGAL_BIDS}[value="3"]') ?? find('{LEGAL_BIDS}');
  const next = bid && !bid.checked ? bid : bid && find(".decision button");
  (next ?? named("See my cards") ?? named("Next hand") ?? find('{LEGAL_CARDS}'))?.click();
}}"""
"""Makes one plain choice, if the table is asking for one."""

AUTOPLAY = f"() => {{ window.playing = setInterval({STEP}, 30) }}"


def choices(rules: object = None, partner: str = "beginner", opponents: str = "beginner") -> str:
    """A script that stores a fast and silent table, with these rules and levels."""
    stored = {
        "settings": {"speed": "fast", "sound": False},
        "setup": {"rules": rules or {}, "partner_level": partner, "opponent_level": opponents},
    }
    return "".join(
        f"localStorage['spades.v1.{name}'] ??= {json.dumps(json.dumps(value))};"
        for name, value in stored.items()
    )
