from pathlib import Path

import pytest

from hybridpii_lint import load_settings
from hybridpii_lint.config.edit import allow


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.yaml", "# note"),
        ("s.yaml", "exclude: [NO, 012]  # note\r\nallow:\r\n"),
        ("s.yaml", "{allow: {domains: old.net}}  # note\n"),
        ("s.yaml", "allow:\n  domains:\n    - old.net  # note\njobs: 2\n"),
        ("pyproject.toml", "[tool.hybridpii]  # note\njobs = 2\n\n[tool.other]\nx = 1\n"),
        ("pyproject.toml", "[tool.hybridpii]\nallow.domains = ['old.net']  # note\n"),
    ],
)
def test_a_domain_is_added_and_all_else_stays(lint, name, content):
    Path(name).write_bytes(content.encode())
    before = load_settings(name)
    allow(name, "domains", ["new.net"])
    domains = (*before.allow.domains, "new.net")
    assert load_settings(name) == before._replace(allow=before.allow._replace(domains=domains))
    assert "# note" in Path(name).read_text()
