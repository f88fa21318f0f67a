"""Rebuild the list of top-level domains that the email validator accepts.

Usage: python scripts/build_tlds.py public_suffix_list.dat

Any copy of the Public Suffix List will do, such as the one in Debian's `publicsuffix` package. Only the
names of the top-level domains are taken, which are IANA's root zone.
"""

import sys
from pathlib import Path

TARGET = Path(__file__).parent.parent / "hybridpii_lint/detectors/validators/tlds.txt"


def top_level_domains(suffix_list: str) -> list[str]:
    """Each in both its Unicode and its xn-- spelling."""
    entries = (line.strip() for line in suffix_list.splitlines())
    names = {entry.rpartition(".")[2] for entry in entries if entry and not entry.startswith("//")}
    return sorted(names | {name.encode("idna").decode() for name in names})


if __name__ == "__main__":
    domains = top_level_domains(Path(sys.argv[1]).read_text(encoding="utf-8"))
    TARGET.write_text("\n".join(domains) + "\n", encoding="utf-8")
