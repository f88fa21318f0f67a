"""Filling a template's `{slots}` and labelling what went into them."""

from collections.abc import Callable
from importlib.resources import files
from string import Formatter
from typing import Any

import yaml

from hybridpii_lint.evaluation.corpus import LabelledText, TypedSpan

Value = tuple[str, str]  # the text, and its type; no type for a harmless value


def load(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


def fill(template: str, value_of: Callable[[str], Value], group: str) -> LabelledText:
    text = ""
    spans = []
    for literal, slot, _, _ in Formatter().parse(template):
        text += literal
        if slot:
            value, kind = value_of(slot)
            if kind:
                spans.append(TypedSpan(len(text), len(text) + len(value), kind))
            text += value
    return LabelledText(text, tuple(spans), group)
