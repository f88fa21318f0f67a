"""Whoever does what a rule's help or a type's advice says gets a pass."""

import re

import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.rules import load

RULES = load(Settings(), examples=True)
SUGGESTED = r"(?:such as|as in|[Uu]se|[Ii]t with|identifier|number|from|\d to|or|in) ({})".format(
    "|".join(
        [
            r"\+?[A-Z]*\d[\dA-Z]*(?:[ -][\dA-Z]+)*(?![\d.:]*/| Main)(?![\d:]|\.\d)",
            r"\w+@\w+|Jane Doe|山田太郎|〇〇県[^.]+|123 Main Street(?:, Anytown)?",
        ]
    )
)


def stand_ins(advice, value):
    """What the value becomes in each way of following the advice."""
    found = [item for item in re.findall(SUGGESTED, advice) if len(item) > 3]
    found = [f"617-{item}" if re.fullmatch(r"555-\d+", item) else item for item in found]
    found += [re.sub(r"/\d+", "7", block) for block in re.findall(r"[\d.a-f:]+/\d+", advice)]
    if value.isdigit() and "fictional numbers" in advice:
        found = ["1" + item.replace("-", "") for item in found]
    if "zeros" in advice:
        found.append(re.sub(r"\d", "0", value))
    if starts := re.search(r"starts with (\d+)(?: or (\d))?", advice):
        found += [start + value[len(start) :] for start in filter(None, starts.groups())]
    if "at example.com" in advice:
        is_inside_another = "@" not in value and re.search("[=_]", value)  # as in a bounce address
        at_sign = re.findall("[=_]", value)[-1] if is_inside_another else "@"
        found.append(re.split(f"[@＠%{at_sign}]", value)[0] + f"{at_sign}example.com")
    if "only the year" in advice:
        found.append("1986")
    if re.match("Remove|Check whether", advice):
        found.append("")
    return found


@pytest.mark.parametrize("rule", RULES.rules.values(), ids=lambda rule: rule.id)
def test_following_the_advice_passes(rule):
    examples = [(example.label, example.text) for example in rule.examples if not example.because]
    for advice in {rule.help, RULES.types[rule.type].advice}:
        for label, text in examples or [("name", "«Odile Farrowby»")]:
            ways = [stand_ins(advice, value) for value in re.findall("«([^»]*)»", text)]
            assert ways[0], f"nothing to do in: {advice}"
            for way in zip(*ways, strict=True):
                mended = re.sub("«[^»]*»", "%s", text.replace("%", "%%")) % way
                name, content = ("a.csv", f'id,{label}\n1,"{mended}"\n') if label else ("notes.txt", mended)
                report = scan_text(content, name)
                left = [finding.value for finding in report.findings if finding.type == rule.type]
                assert not (left and examples) and not report.over_limit, f"{advice} gave {mended}"
