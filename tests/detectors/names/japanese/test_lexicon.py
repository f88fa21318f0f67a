from hybridpii_lint.detectors.names.japanese import kanji
from hybridpii_lint.detectors.names.japanese.lexicon import NEVER, Costs, _decode, costs, encode


def test_costs_survive_packing():
    for packed in Costs(6, 20, NEVER, 13), Costs(NEVER, NEVER, NEVER, NEVER):
        assert _decode(encode(packed)) == packed


def test_the_shipped_table_knows_names_from_words():
    assert costs("鈴木").surname < costs("鈴木").word
    assert costs("会議").word < costs("会議").surname
    assert costs("髙橋") == costs("高橋")


def test_an_unknown_word_is_no_guess_for_a_surname_if_it_ends_as_nouns_do():
    assert kanji._is_unheard_of("鵜瀞澤")
    assert not kanji._is_unheard_of("鵜瀞係")
