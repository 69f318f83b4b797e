"""The club's longest paths through the page."""

from playwright.sync_api import expect

from tests.browser.driver import asked, assert_accessible, button, play_until


def link(page, name):
    return page.get_by_role("link", name=name)


def test_an_event_is_made_played_and_compared(visit):
    page = visit("/new-event")
    page.get_by_label("Bots in empty seats").select_option("beginner")
    button(page, "Make the event").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Continue").click()
    button(page, "Play with bots").click()
    play_until(page, "summary")
    link(page, "At the other tables").click()
    expect(page.get_by_role("heading", name="Your table")).to_be_visible()
    assert_accessible(page)
    link(page, "Back").click()
    button(page, "Next board").click()
    expect(page.get_by_text("Board 2 of 8")).to_be_visible()


def test_a_rated_game_goes_on_at_a_second_device(visit):
    laptop = visit("/club")
    button(laptop, "Play a rated game").click()
    assert asked(laptop)
    laptop.evaluate("location.hash = '/devices'")
    button(laptop, "Add a device").click()
    address = laptop.get_by_label("Link", exact=True).input_value()
    phone = visit(address.partition("#")[2])
    button(phone, "Yes, add this device").click()
    expect(phone.get_by_text("your first")).to_be_visible()
    link(phone, "Back").click()
    link(phone, "Continue your rated game").click()
    expect(phone.get_by_text("Rated, to 500")).to_be_visible()
