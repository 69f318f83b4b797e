"""One tap, and no waiting for nothing."""

from playwright.sync_api import expect

from spades.rules.house_rules import Rules
from tests.app.games import game_until
from tests.browser import driver
from tests.browser.driver import CARDS, LEGAL_CARDS, asked, button, held, until

RULES = Rules(blind_nil="never")
TOUCH = {"has_touch": True, "is_mobile": True}


def on_turn(holds):
    """A position in which South is to play, and its legal cards meet a condition."""

    def stops(game):
        return game.turn == "S" and game.phase == "play" and holds(game, game.legal_actions)

    return game_until(RULES, "pace", stops)


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_touch_lifts_slides_cancels_and_plays_and_a_card_can_be_chosen_early(sit_at):
    game = on_turn(lambda _, legal: len(legal) > 2)
    page = sit_at(game, hurry=False, settings={"speed": "relaxed"}, **TOUCH)
    assert asked(page) == "play"
    session, cards = page.context.new_cdp_session(page), held(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    first, second = (page.locator(f'[data-card="{card}"]') for card in game.legal_actions[:2])
    lifted = page.locator(".touched")
    touch("Start", middle(first))
    expect(lifted).to_have_attribute("data-card", game.legal_actions[0])
    touch("Move", middle(page.locator(".middle")))
    expect(lifted).to_have_count(0)
    touch("End")
    touch("Start", middle(first))
    touch("Move", middle(second))
    expect(lifted).to_have_attribute("data-card", game.legal_actions[1])
    assert held(page) == cards
    touch("End")
    expect(second).to_have_count(0)
    assert len(held(page)) == len(cards) - 1

    # It follows suit or says why it cannot, without another tap.
    page.wait_for_timeout(400)
    middle_of_first = middle(first)
    page.touchscreen.tap(**middle_of_first)
    expect(page.get_by_text("Next, the")).to_be_visible()
    settled = f"""() => document.querySelector(".trouble")
      || document.querySelectorAll("{CARDS}").length === {len(cards) - 2}"""
    assert until(page, settled)


def test_a_tap_that_was_meant_for_a_sheet_plays_no_card(sit_at):
    page = sit_at(on_turn(lambda _, legal: len(legal) > 2), **TOUCH)
    assert asked(page) == "play"
    card = page.locator(LEGAL_CARDS).first
    under = "({x, y}) => document.elementFromPoint(x, y).closest('[data-card]')?.dataset.card"
    place, name = middle(card), card.get_attribute("data-card")
    button(page, "Score sheet").tap()
    just_after = f"""async (place) => {{
      document.querySelector("dialog [aria-label=Close]").click();
      await Promise.resolve();
      return [!!document.querySelector("dialog"), ({under})(place) ?? null];
    }}"""
    assert page.evaluate(just_after, place) == [False, None]
    assert asked(page) == "play"
    assert page.evaluate(under, place) == name


def test_a_forced_card_plays_itself_for_one_who_never_chose_and_expert_finishes(sit_at):
    game = on_turn(lambda _, legal: len(legal) == 1)
    page = sit_at(game, settings={"autoPlayForced": None, "playForced": False})
    expect(page.get_by_text("New: one tap plays a card")).to_be_visible()
    expect(page.locator(f'[data-card="{game.legal_actions[0]}"]')).to_have_count(0)
    assert asked(page) == "play"
    button(page, "Finish for me").click()
    expect(button(page, "Next hand")).to_be_visible()


def test_the_hand_is_laid_out_as_the_player_likes(sit_at, look):
    game = on_turn(lambda *_: True)
    page = sit_at(game)
    assert asked(page) == "play"
    usual = held(page)
    look(page, "usual-cards", busy=True)
    button(page, "Menu").click()
    look(page, "settings")
    driver.open_settings(page, "With friends")
    page.get_by_role("radio", name="Crown").check()
    look(page, "settings-friends")
    driver.open_settings(page, "Your hand")
    page.get_by_role("radiogroup", name="Order of suits").get_by_role("radio").nth(1).check()
    page.get_by_role("radio", name="Low to high").check()
    for name in ("Large cards", "Left-handed"):
        page.get_by_role("switch", name=name).check()
    look(page, "settings-hand")
    page.keyboard.press("Escape")
    assert held(page) == usual[::-1]
    look(page, "large-cards", busy=True)
