import re

import pytest

from hybridpii_lint.detectors.ner.consistency import settle
from hybridpii_lint.model import Match, Verdict


def settled(marked, *confidences, verdict=Verdict.VALID):
    """The confidence that is left to each name between «»."""
    names = [
        Match(
            match.start() - 2 * at, match.end() - 2 * at - 2, "PERSON", "latin names", confidence, (), verdict
        )
        for at, (match, confidence) in enumerate(zip(re.finditer("«.*?»", marked), confidences, strict=True))
    ]
    return [round(name.confidence, 3) for name in settle(re.sub("[«»]", "", marked), names)[0]]


def test_one_mention_stays_as_it_is():
    assert settled("We asked «Zorvik» about it.", 0.4) == [0.4]


def test_mentions_move_towards_each_other():
    assert settled("«Zorvik» wrote, so we asked «Zorvik».", 0.3, 0.5) == [0.36, 0.44]


def test_uses_outside_names_lower_a_name_only_a_little():
    assert settled("«Will» wrote. " + "Will it rain? " * 20, 0.7) == [0.62]


@pytest.mark.parametrize("formal", ["Dr «Zorvik»", "«Ulla Zorvik»"])
def test_the_word_of_a_sure_name_is_likely_however_far_away(formal):
    assert settled(f"{formal} spoke. {'It rained. ' * 500}We left «Zorvik».", 0.7, 0.15) == [0.7, 0.55]


def test_an_everyday_word_is_not_made_likely():
    assert settled("Lord «Advocate» spoke. We left «Advocate».", 0.7, 0.1) == [0.7, 0.28]


@pytest.mark.parametrize(
    "firm", ["Zorvik Shipping Ltd", "Zorvik and Sons", "The Zorvik Company", "Zorvik Marine A/S"]
)
def test_the_short_name_of_a_firm_loses_confidence(firm):
    assert settled(f"{firm} sold it. We asked «Zorvik».", 0.7) == [0.37]


def test_a_person_may_own_a_firm():
    assert settled("Zorvik Ltd is run by Ms «Zorvik». We asked «Zorvik».", 0.9, 0.6) == [0.9, 0.6]


def test_a_person_beside_a_firm_is_not_part_of_it():
    assert settled("It was «Zorvik» and Acme Ltd who sold it.", 0.6) == [0.6]


def test_a_given_name_does_not_stand_for_a_firm():
    assert settle("John Zorvik Ltd sold it.", [Match(0, 4, "PERSON", "latin names", 0.5, ())])[1] == set()


@pytest.mark.parametrize(
    "marked", ["We ate at «Anna»'s Kitchen.", "Call «Zorvik» Plumbing.", "It is in Elm-on-«Zorvik»."]
)
def test_a_piece_of_a_longer_name_loses_confidence(marked):
    assert settled(marked, 0.5) == [0.38]


@pytest.mark.parametrize("marked", ["We met «Anna» Lisbon.", "It is «Anna»'s turn.", "Dr «Zorvik» Jr spoke."])
def test_what_may_follow_a_person_costs_nothing(marked):
    assert settled(marked, 0.5) == [0.5]


def test_placeholders_are_left_alone():
    assert settled("«Bob» met «Bob».", 0.3, 0.5, verdict=Verdict.PLACEHOLDER) == [0.3, 0.5]
