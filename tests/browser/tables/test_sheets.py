"""An ordinary slip in a sheet loses nothing."""

from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, button


def test_back_closes_a_sheet_and_changes_are_discarded_only_when_asked(visit):
    page = visit(viewport=DESKTOP)
    page.get_by_role("link", name="Rules and levels").click()
    sheet = page.get_by_role("dialog")
    button(page, "Customise").click()
    page.go_back()
    expect(sheet).to_have_count(0)

    button(page, "Customise").click()
    page.get_by_label("Name these rules").fill("Sunday")
    for slip in (lambda: page.mouse.click(5, 5), page.go_back, lambda: sheet.press("Escape")):
        slip()
        button(page, "Keep editing").click()
        expect(page.get_by_label("Name these rules")).to_have_value("Sunday")
    button(page, "Close").click()
    button(page, "Discard").click()
    expect(sheet).to_have_count(0)

    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Spades")


def test_a_record_that_is_not_utf_8_is_refused(visit):
    page = visit("/history")
    page.get_by_role("button", name="Import").click()
    record = {"name": "game.txt", "mimeType": "text/plain", "buffer": "Zoë".encode("cp1252")}
    page.locator("[type=file]").set_input_files(record)
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8 text; save it as UTF-8")
