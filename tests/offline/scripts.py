"""Scripts that run in the page, in any browser."""

import base64
import json
from typing import Any

from playwright.sync_api import Page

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

LAST_STATE = """() => {
  const { state, people, game } = window.latest ?? {};
  const { phase, turn, trick, last_trick } = game?.hand ?? {};
  const table = {
    state,
    away: people?.filter(({ away }) => away).map(({ name }) => name),
    game: game?.number,
    winner: game?.winner,
    phase,
    turn,
    trick: (trick ?? last_trick)?.number,
    seat: game?.you?.seat,
    cards: game?.you?.cards.map(({ card }) => card),
    legal: game?.you?.legal,
  };
  const shown = document.body?.innerText.replace(/\\s+/g, " ");
  return `${location.href}\\nLast sent: ${JSON.stringify(table)}\\nOn screen: ${shown}`;
}"""
"""What a page was last sent and what it shows, for the report of a failure."""

STEP = f"""() => {{
  const find = (selector) => document.querySelector(selector);
  const named = (name) =>
    [...document.querySelectorAll("button")].find((one) => one.innerText.trim() === name);
  const bid = find('{LEGAL_BIDS}[value="3"]') ?? find('{LEGAL_BIDS}');
  const next = bid && !bid.checked ? bid : bid && find(".decision [type=submit]");
  (next ?? find(".blind .primary") ?? named("Next hand") ?? find('{LEGAL_CARDS}'))?.click();
}}"""
"""Makes one plain choice, if the table is asking for one."""

AUTOPLAY = f"() => {{ window.playing = setInterval({STEP}, 30) }}"


IMAGE_IS_KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const has = async () => (await cache.keys()).some(({ url }) => url.includes("/image?"));
  for (const end = performance.now() + 60_000; performance.now() < end && !(await has()); )
    await new Promise((resume) => setTimeout(resume, 200));
  return has();
}"""
"""Waits for Python's image. Only with that is a later start quick."""

REACH_WORKER = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    if (!String(given[0]).includes("/app-")) return;
    window.app = (method, ...values) => new Promise((resolve, reject) => {
      const id = crypto.randomUUID();
      this.addEventListener("message", ({ data }) => {
        if (data.id === id) data.type === "RAW" ? resolve(data.value) : reject(data.value.value);
      });
      const argumentList = values.map((value) => ({ type: "RAW", value }));
      this.postMessage({ id, type: "APPLY", path: [method], argumentList });
    });
  }
};"""
"""Adds `app(method, ...values)`, which calls the running worker as Comlink does."""


def call(page: Page, operation: str, **arguments: object) -> Any:
    """An operation's reply, straight from the worker."""
    outcome = page.evaluate("(given) => app('call', ...given)", [operation, json.dumps(arguments)])
    assert "problem" not in json.loads(outcome), outcome
    return json.loads(outcome)["reply"]


def put_store(page: Page, site: str, database: bytes) -> None:
    """Give a new browser a store, laid out as in version 1. Never change this: it is a fixture."""
    page.goto(f"{site}icon-192.png")
    script = """async ([site, encoded]) => {
      const file = new Uint8Array(await (await fetch(`data:;base64,${encoded}`)).arrayBuffer());
      const opening = indexedDB.open(`spades ${site}`, 1);
      opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks");
        for (let start = 0; start < file.length; start += 16384)
          blocks.put(file.slice(start, start + 16384), start / 16384);
        opening.result.createObjectStore("facts").put(file.length, "size");
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }"""
    page.evaluate(script, [site, base64.b64encode(database).decode()])


def choices(rules: object = None, partner: str = "beginner", opponents: str = "beginner") -> str:
    """A script that stores a fast and silent table, with these rules and levels."""
    stored = {
        "settings": {"speed": "fast", "sound": False, "autoPlayForced": False},
        "setup": {"rules": rules or {}, "partner_level": partner, "opponent_level": opponents},
    }
    return "".join(
        f"localStorage['spades.v1.{name}'] ??= {json.dumps(json.dumps(value))};"
        for name, value in stored.items()
    )
