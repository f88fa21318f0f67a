"""Rebuild the network for names in Latin script: `python -m scripts.names.train_english WORK`."""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors.names import candidates, features, lone_words, tagger
from hybridpii_lint.detectors.names.columns import is_plainly_full_name
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up
from hybridpii_lint.text.normalize import Text
from scripts.names import examples, fitting, teachers, texts
from scripts.names.examples import Example
from scripts.names.fitting import Name
from scripts.names.inventor import Inventor, templates

CORPORA = ("echr", "web-text", "wikigold", "wnut17")
FILLS = 110  # of each template
PRODUCT_USES = 1500  # of each project's name
FORGET = 0.25  # how often a rare word is shown as unknown, as the names in users' files often are
OTHER_THINGS = 0.7  # how often a place or a firm is also shown under another name
THINGS = {"GPE": "place", "LOC": "place", "ORG": "firm", "PRODUCT": "firm"}  # by spaCy's labels
OTHER_CAPITALS = (
    0.15  # how often a capitalised word that is no anchor is trained on, as a later mention may be one
)

random = Random(0)


def main() -> None:
    work = Path(sys.argv[1])

    # Labels only say where to look. With a fixed one, adding a header word leaves the weights as they are.
    fixed_labels = {
        **dict.fromkeys(("name-labels", "personal-name-labels"), ("name", "to")),
        "roles": [],
        "name-modifiers": [{"words": ("name", "to"), "means": ("qualifier",)}],
    }
    with word_lists.in_force({**rules.load(Settings()).lists, **fixed_labels}):
        samples = fitting.Samples()
        for example, weight in _examples(work, Inventor(random)):
            _add(samples, example, weight)
        fitting.fit("english", samples, features.describe, _family, rarest=14, dropout=0.1)


def _family(slot: str) -> str:
    return "name" if slot in ("only", "first", "middle", "last") else slot.rstrip("|")


def _examples(work: Path, inventor: Inventor) -> Iterator[tuple[Example, float]]:
    """Each text with its weight."""
    for corpus in CORPORA:
        for example in examples.of_corpus(work / "corpora" / f"{corpus}.jsonl"):
            example = _without_titles(example)
            yield example, 5
            for _ in range(3 * bool(example.names)):
                yield examples.with_other_names(example, inventor.in_place_of), 1.2
    # Latin letters in Japanese text mostly spell a product or a band.
    yield from ((example, 2) for example in examples.of_corpus(work / "corpora/ja-wikipedia.jsonl"))
    for source in texts.sources("japanese"):
        if source.get("no-names"):
            yield from ((example, 1) for example in _of_source(source, work, "japanese"))
    for source in texts.sources("english"):
        for example in _of_source(source, work, "english"):
            yield example, 1
            # Were only people given rare names, the network would take every rare word for a person.
            for start, end, kind in example.things:
                if random.random() < OTHER_THINGS:
                    yield examples.with_other_thing(example, start, end, inventor.like_a_name(kind)), 0.5
            if example.names and example.syntax == "prose" and random.random() < 0.5:
                yield examples.with_other_names(example, inventor.in_place_of), 0.7
            elif not example.names and random.random() < (0.1 if source.get("no-names") else 0.6):
                yield from ((named, 1) for named in _with_quoted_name(example, inventor))
        if "product" in source:
            yield from ((example, 1) for example in _with_other_products(source, work, inventor))
    for template in templates():
        for _ in range(FILLS):
            example = examples.of_pieces(inventor.filled(template))
            text = random.choices((str, str.lower, str.upper), (92, 6, 2))[0](example.text)
            is_code = random.random() < (0.6 if re.search('["<=]', template) else 0.1)
            if len(text) == len(example.text):
                yield example._replace(text=text, syntax="code" if is_code else "prose"), 0.7


def _with_quoted_name(example: Example, inventor: Inventor) -> Iterator[Example]:
    """Put a name in place of a quoted phrase, or the network would learn that code holds none."""
    phrase = re.compile(r"""(?<=["'>])[A-Z]\w+ [A-Z]\w+(?=["'<])""")
    if quoted := phrase.search(example.text, example.start, example.end):
        yield examples.with_other_names(example._replace(names=[Name(*quoted.span())]), inventor.in_place_of)


def _with_other_products(source: texts.Source, work: Path, inventor: Inventor) -> Iterator[Example]:
    """A project's documentation, with invented names in place of its own."""
    uses = texts.around_product(source, work)
    for before, after in random.sample(uses, min(len(uses), PRODUCT_USES)):
        name = inventor.product()
        rest = re.match(r"( [A-Z]\w+)?", after)
        yield Example(
            before + name + after, [], len(before), len(before + name) + (rest.end() if rest else 0)
        )


def _of_source(source: texts.Source, work: Path, language: str) -> Iterator[Example]:
    if source.get("labelled"):
        sentences = [one for path in texts.files(source, work) for one in examples.of_iob(path, 1, 2, " ")]
        yield from random.sample(sentences, source["most"])
        return
    for line in teachers.labels_of(source, work, language).read_text().splitlines():
        (text, start, end, syntax), *answers = json.loads(line)
        if not answers:
            if not any(map(is_plainly_full_name, re.findall(r"(?=(\b\w+ \w+))", text[start:end]))):
                yield Example(text, [], start, end, syntax)
            continue
        names = [
            Name(start + name.start, start + name.end, name.probability)
            for name in _agreed(text[start:end], *answers)
        ]
        things = [
            (start + first, start + last, kind) for first, last, kind in _things(text[start:end], *answers)
        ]
        yield _without_titles(Example(text, names, start, end, syntax, things))


def _things(text: str, bert: teachers.Answer, spacy: teachers.Answer) -> Iterator[tuple[int, int, str]]:
    """The places and firms that spaCy sees, where BERT sees no trace of a person."""
    for start, end, label, _ in spacy:
        is_name = re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+)?", text[start:end])
        if label in THINGS and is_name and not any(_overlap((start, end), word) for word in bert):
            yield start, end, THINGS[label]


def _agreed(text: str, bert: teachers.Answer, spacy: teachers.Answer) -> Iterator[Name]:
    """The teachers' people. Where only one sees a person, the probability is its share of the vote.

    Both take products for people, so the dictionary has a vote too.
    """
    groups: list[list[Any]] = []
    for start, end, _, probability in bert:
        if probability < 0.3:
            continue
        if groups and text[groups[-1][1] : start] in ("", " "):
            groups[-1][1:] = end, max(probability, groups[-1][2])
        else:
            groups.append([start, end, probability])
    people = [(start, end) for start, end, label, _ in spacy if label == "PERSON"]
    people = [span for span in people if re.fullmatch(r"[\w.'-]+( [\w.'-]+){0,3}", text[slice(*span)])]
    groups += [[*span, 0] for span in people if not any(_overlap(span, group) for group in groups)]
    for start, end, probability in groups:
        words = [word for word in re.findall(r"\w\w+", text[start:end]) if cue_of(word) != "title"]
        is_listed = any(is_known_name(look_up(word)) and look_up(word).as_name > 1 for word in words)
        is_seconded = any(_overlap(span, (start, end)) for span in people)
        votes = 2 * probability + is_seconded + is_listed + (len(words) > 1) / 2
        is_software = len(words) == 1 and cue_of(words[0]) == "software"
        is_foreign = not is_listed and any(
            look_up(word).foreign > 1 and look_up(word).person < 5 for word in words
        )
        if votes > 2.3 - (is_listed and len(words) > 1) and not (is_software or is_foreign):
            yield Name(start, end, min((votes - 1.2) / 2.3, 1))


def _overlap(one: Any, other: Any) -> bool:
    return bool(one[0] < other[1] and other[0] < one[1])


def _without_titles(example: Example) -> Example:
    names = []
    for name in example.names:
        while (word := re.match(r"(\w+)\.? (?=\w)", example.text[name.start : name.end])) and cue_of(
            word[1]
        ) in ("title", "office"):
            name = name._replace(start=name.start + word.end())
        if name.probability:
            names.append(name)
    return example._replace(names=names)


def _add(samples: fitting.Samples, example: Example, weight: float) -> None:
    """Add every run of words that the tagger might be asked about."""
    text = Text(example.text)
    offsets = candidates.anchors(text.data)[0] + (
        lone_words.anchors(text.data) if example.syntax == "prose" else []
    )
    anchors = [text.offset(offset + 1) - 1 for offset in sorted(offsets)]
    capitals = [word.end() - 1 for word in re.finditer(r"\b[A-Z][a-z]{2,}", text.text)]
    anchors += [at for at in capitals if random.random() < OTHER_CAPITALS]
    anchors += [name.end - 1 for name in example.names if random.random() < 0.5]
    forgotten = {
        word for word in re.findall(r"\w+", text.text) if _may_forget(word) and random.random() < FORGET
    }

    def encode(slot: str, content: Any) -> tuple[int]:
        return samples.encode(slot, content, content not in forgotten)

    for tokens, run in tagger.runs(text.text, sorted(set(anchors))):
        if example.start <= tokens.starts[run.start] and tokens.end(run[-1]) <= example.end:
            among_code = example.syntax != "prose" or tagger.is_among_code(
                text.text, tokens.starts[run.start]
            )
            spans = features.spans(tokens, run, among_code, encode)
            placed = [(tokens.starts[start], tokens.end(end - 1), slots) for start, end, slots in spans]
            samples.add(placed, tokens.starts[run.start : run.stop], example.names, weight)


@cache
def _may_forget(word: str) -> bool:
    """Rare words, and the cues, to which users add words that the dictionary may lack."""
    entry = look_up(word)
    is_rare = word.isalpha() and not entry.common and entry.frequency <= 2 and entry.foreign <= 1
    return is_rare or cue_of(word) not in ("", "calendar", "software")


if __name__ == "__main__":
    main()
