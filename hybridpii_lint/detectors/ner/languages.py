"""Tells the language of each phrase in a text, so that a model sees only its own."""

from collections import Counter
from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.ner import japanese
from hybridpii_lint.detectors.ner.entities import Language
from hybridpii_lint.detectors.ner.words import leaning

TOLD_BY_DICTIONARY = frozenset(("en", "ja", "other"))
WITHOUT_CAPITALS = ("zh", "ko")  # and without a dictionary of ours, so nothing shows where a name could be
_FEWEST_WORDS = 3  # in lower case, for a phrase to be identified by itself
_SAMPLE = 4000  # characters
_SPACY_CODES = {"no": "nb"}


def of_phrases(phrases: Sequence[str], wanted: frozenset[Language]) -> list[Language]:
    """A language that is not `wanted` is called "other", unless it is English or Japanese."""
    guesses = _by_dictionary(phrases)
    if wanted <= TOLD_BY_DICTIONARY:
        return guesses
    usual = _identified(" ".join(phrases)[:_SAMPLE])
    found = []
    for phrase, guess in zip(phrases, guesses, strict=True):
        is_long = sum(word.islower() for word in phrase.split()) >= _FEWEST_WORDS
        language = _identified(phrase) if is_long else usual
        found.append(language if guess != "ja" and language in wanted - {"ja"} else guess)
    return found


def _identified(text: str) -> Language:
    """Among the widespread languages, as a short text is easily taken for a dialect."""
    import py3langid

    ranked = (code for code, _ in py3langid.rank(text.encode(errors="replace")))
    code: str = next(code for code in ranked if code in word_lists.words("languages"))
    return _SPACY_CODES.get(code, code)


def _by_dictionary(phrases: Sequence[str]) -> list[Language]:
    """A phrase that is too short to tell, such as a name alone, takes after the others."""
    evident = list(map(_evident, phrases))
    counts = Counter(evident)
    latin = "en"
    if counts["other"] > counts["en"] / 4 and not counts["ja"]:
        latin = "other"  # as in a translation file, where one word such as "an" does not prove English
        evident = [_evident(phrase, english_words=2) for phrase in phrases]
    kanji = "ja" if counts["ja"] or len(phrases) == 1 else "other"
    return [
        language or (kanji if japanese.SCRIPT.search(phrase) else latin)
        for phrase, language in zip(phrases, evident, strict=True)
    ]


def _evident(phrase: str, english_words: int = 1) -> Language | None:
    score = sum(map(leaning, phrase.split()))
    if score <= 1 and not phrase.isascii() and japanese.SCRIPT.search(phrase):
        return "ja" if japanese.KANA.search(phrase) else None
    return "en" if score >= english_words else "other" if score < -1 else None


def reads(languages: frozenset[Language], language: Language) -> bool:
    """Whether a model of these languages reads that one."""
    return language in languages or ("other" in languages and language not in TOLD_BY_DICTIONARY)
