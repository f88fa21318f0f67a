import pytest

from hybridpii_lint import Settings
from hybridpii_lint.fusion import Fusion, likelihood
from hybridpii_lint.model import Match


def rule(start, end, confidence, type="PERSON"):
    return Match(start, end, type, "rule", confidence, ())


def vote(start, end, share):
    return Match(start, end, "PERSON", "ner-person", share, ())


def fuse(rules, votes=(), **settings):
    fused = Fusion(Settings(**settings)).fuse(rules, votes)
    return [(item.rule, item.start, item.end, round(score, 3)) for item, score in fused]


def test_a_rule_scores_its_confidence_times_the_weight():
    assert fuse([rule(0, 5, 0.9), rule(6, 9, 0.4)]) == [("rule", 0, 5, 0.63)]
    assert fuse([rule(0, 5, 0.4)], regex_weight=1) == [("rule", 0, 5, 0.4)]


@pytest.mark.parametrize(("profile", "kept"), [("recall", 3), ("balanced", 2), ("precise", 1)])
def test_profiles_move_the_threshold(profile, kept):
    assert len(fuse([rule(0, 1, 0.3), rule(2, 3, 0.5), rule(4, 5, 0.9)], profile=profile)) == kept


def test_models_alone_must_all_agree():
    assert fuse([], [vote(0, 5, 1.0), vote(6, 9, 0.5)]) == [("ner-person", 0, 5, 0.3)]


def test_agreement_raises_the_score_and_lifts_weak_evidence():
    assert fuse([rule(0, 5, 0.6)], [vote(2, 8, 1.0)]) == [("rule", 0, 5, 0.72)]
    assert fuse([rule(0, 5, 0.3)], [vote(0, 5, 0.5)]) == [("rule", 0, 5, 0.36)]


def test_the_rule_wins_a_conflict():
    assert fuse([rule(0, 5, 0.5, "EMAIL")], [vote(0, 9, 1.0)], ner_weight=1) == [("rule", 0, 5, 0.35)]


def test_one_value_is_one_finding():
    assert fuse([rule(0, 14, 0.6, "AADHAAR"), rule(0, 19, 0.9, "CREDIT_CARD")]) == [("rule", 0, 19, 0.63)]
    assert fuse([rule(0, 9, 0.9, "ADDRESS"), rule(0, 30, 0.6, "ADDRESS")]) == [("rule", 0, 30, 0.42)]


def test_five_likelihood_levels():
    levels = ["very_unlikely", "unlikely", "possible", "likely", "very_likely"]
    assert list(map(likelihood, [0.1, 0.3, 0.5, 0.7, 0.9])) == levels
