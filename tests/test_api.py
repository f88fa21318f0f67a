from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hybridpii_lint import Settings, scan_paths, scan_text
from tests.findings import ssn


def test_threads_with_different_settings_get_what_one_thread_gets(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("rules: [{id: badge, type: SSN, patterns: ['EMP-\\d{6}']}]")
    text = "".join(f"Odile Farrowby has badge EMP-20481{n % 10} and SSN {ssn(n)}.\n" for n in range(50))
    Path(tmp_path, "notes.txt").write_text(text)
    choices = [Settings(), Settings(disable=("SSN",)), Settings(rules=(str(own),))]

    def scan(number):
        settings = choices[number % 3]
        if number % 2:
            return list(scan_text(text, settings=settings).findings)
        return list(scan_paths([tmp_path / "notes.txt"], settings).files[0].findings)

    alone = [scan(number) for number in range(6)]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(scan, range(24))) == alone * 4
    assert len({len(findings) for findings in alone}) == 3
