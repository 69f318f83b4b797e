"""How search weighs its rollouts."""

from spades.bots.search import Candidate, contenders

PRIOR_ERROR, LEAST_GAIN = 0.02, 0.002


def kept(gain, *, swing=0.1, **rivals):
    results = [0.5 + gain + swing * sign for sign in (1, -1) * 32]
    candidates = [
        Candidate("usual", results=[0.5] * 64),
        Candidate("rival", results=results, **rivals),
    ]
    return [candidate.action for candidate in contenders(candidates, PRIOR_ERROR, LEAST_GAIN)]


def test_a_clear_gain_overrules_the_network_and_ends_the_search():
    assert kept(0.1, prior=-0.02) == ["rival"]


def test_a_close_rival_gets_more_deals():
    assert kept(-0.001) == ["usual", "rival"]


def test_between_equal_results_the_network_decides():
    assert kept(0, swing=0, prior=-0.01) == ["usual"]


def test_an_unexpected_card_must_gain_more_than_the_noise():
    assert kept(0.01)[0] == "rival"
    assert kept(0.01, margin=0.01)[0] == "usual"
    assert kept(0.05, margin=0.01)[0] == "rival"


def test_a_wild_rival_does_not_hide_a_steady_gain():
    candidates = [
        Candidate("usual", results=[0.5] * 64),
        Candidate("steady", margin=0.001, results=[0.508] * 64),
        Candidate("wild", margin=0.001, results=[0.9, 0.0] * 32),
    ]
    assert contenders(candidates, PRIOR_ERROR, LEAST_GAIN)[0].action == "steady"
