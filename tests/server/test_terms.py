"""Only a client that asks is sent terms. Any other gets plain English."""

TERM = {"name": "trick", "text": "trick"}


def test_replies_refusals_and_snapshots_have_terms_only_on_request(ann):
    asking, bad = {"Spades-Terms": "1"}, {"rules": {"target": 1}}

    def help_on_bags(**options):
        catalogue = ann.get("/api/catalogue", **options).json()
        return next(option["help"] for option in catalogue["options"] if option["id"] == "bags")

    assert help_on_bags() == "Each trick over your bid is a bag."
    assert TERM in help_on_bags(headers=asking)["parts"]
    assert ann.post("/api/rules/check", json=bad).json()["message"].startswith("target: 1 is not")
    assert ann.post("/api/rules/check", json=bad, headers=asking).json()["message"]["parts"]

    code = ann.post("/api/lessons/following").json()["code"]
    assert ann.open(code).table["coach"]["lesson"]["title"] == "Taking a trick"
    assert TERM in ann.open(code, query="?terms").table["coach"]["lesson"]["title"]["parts"]
