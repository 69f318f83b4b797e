"""Saved rules are known by identity, and none is lost unasked."""

import re

from playwright.sync_api import expect

from tests.browser.driver import asked, button


def test_rules_that_differ_only_in_target_are_kept_and_forgotten_apart(visit):
    page = visit("/new")

    def customise(target, name, choice):
        button(page, "Customise").click()
        page.get_by_text("Ending the game").click()
        page.get_by_role("spinbutton", name="Play to").fill(target)
        page.get_by_label("Name these rules").fill(name)
        button(page, choice).click()
        expect(page.get_by_role("dialog")).to_have_count(0)

    short, long = (page.get_by_role("radio", name=name) for name in ("Trick night", "Marathon"))
    customise("300", "Trick night", "Use these rules")
    expect(short).to_be_checked()
    customise("900", "Marathon", "Use these rules")
    customise("800", "marathon ", "Use once")
    expect(long).to_have_accessible_name(re.compile("900"))

    long.check()
    questions = []
    page.once("dialog", lambda question: (questions.append(question.message), question.accept()))
    button(page, "Forget these rules").click()
    expect(long).to_have_count(0)
    assert questions == ["Forget the rules called “Marathon”?"]

    page.get_by_text("Cookout", exact=True).click()
    page.get_by_role("switch", name="books").check()
    short.check()
    button(page, "Deal Trick night to 300").click()
    asked(page)
    expect(button(page, "Last book")).to_be_visible()
    button(page, "Rules in force").click()
    rules = page.get_by_role("dialog", name="Trick night")
    expect(rules.locator("dl")).to_contain_text("book")
    expect(rules.locator("dl")).not_to_contain_text("trick")


def test_new_game_keeps_to_its_own_set_and_follows_its_changes(visit, server):
    page = visit("/new")
    expect(button(page, "Customise")).to_be_visible()

    def save(name, target):
        rules = {"hand_limit": 3, "target": target}
        page.request.post(f"{server.url}/api/family-rules", data={"name": name, "rules": rules})
        page.reload()

    for name, target in (("Sunday", 300), ("Friday", 300), ("Marathon", 900)):
        save(name, target)
    page.get_by_role("radio", name="Friday").check()
    page.evaluate("location.hash = '/pads'")
    button(page, "New pad").click()
    page.get_by_role("dialog").get_by_role("radio", name="Sunday").check()
    expect(page.get_by_text("The rules: Sunday")).to_be_visible()
    page.evaluate("location.hash = '/new'")
    expect(button(page, "Deal Friday to 300")).to_be_visible()

    page.once("dialog", lambda question: question.accept())
    button(page, "Forget these rules").click()
    expect(button(page, "Deal Sunday to 300")).to_be_visible()
    save("Sunday", 250)
    expect(button(page, "Deal Sunday to 250")).to_be_visible()
