"""When models are loaded, by whom, and what the result cache knows of them."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from hybridpii_lint import LintError, Settings, rules, scan_paths, scan_text
from hybridpii_lint.detectors.ner import hugging_face, spacy_models
from hybridpii_lint.scan import workers
from hybridpii_lint.scan.result_cache.fingerprint import fingerprint
from hybridpii_lint.scan.scanner import Scanner
from tests.detectors.ner import tiny_model
from tests.detectors.ner.real_models import needs

pytestmark = needs("torch", "transformers", "spacy")
NOTE = "we owe zorvik quellan an answer, as Tobias said\n"


@pytest.fixture
def tiny(tmp_path_factory):
    return tiny_model.save(tmp_path_factory.mktemp("model"), {"zorvik quellan": "private_person"})


@pytest.fixture
def ruler(tmp_path_factory):
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "Tobias"}])
    nlp.to_disk(folder := tmp_path_factory.mktemp("ruler"))
    return str(folder)


def fingerprint_with(model):
    settings = Settings(ner_models=(model,))
    return fingerprint(Scanner(settings, rules.load(settings)))


def notes(folder, count=8):
    for number in range(count):
        (folder / f"{number}.txt").write_text(NOTE)
    return folder


def test_a_second_run_imports_no_model(tmp_path, tiny, ruler):
    (tmp_path / "note.txt").write_text(NOTE)
    arguments = ["--ner-model", tiny, "--ner-model", ruler, "--format", "json", "."]
    script = (
        "import sys; from hybridpii_lint.cli import main; main(sys.argv[1:]);"
        "print({'torch', 'transformers', 'spacy'} & set(sys.modules), file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, *arguments]
    first, second = (subprocess.run(command, cwd=tmp_path, capture_output=True, text=True) for _ in range(2))
    assert "ner-person" in second.stdout
    assert json.loads(second.stdout)["files"] == json.loads(first.stdout)["files"]
    assert "torch" in first.stderr
    assert second.stderr.strip() == "set()"


@pytest.mark.parametrize(
    ("kind", "file"), [("tiny", "model.safetensors"), ("ruler", "entity_ruler/patterns.jsonl")]
)
def test_the_fingerprint_follows_a_folder_s_files(request, kind, file):
    folder = request.getfixturevalue(kind)
    before, status = fingerprint_with(folder), os.stat(path := os.path.join(folder, file))
    assert fingerprint_with(folder) == before
    with open(path, "r+b") as stream:
        stream.write(b"x")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert fingerprint_with(folder) != before


def test_the_fingerprint_follows_the_hub_revision(tmp_path, monkeypatch, tiny):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    repository, prints = tmp_path / "models--team--tiny", set()
    (repository / "refs").mkdir(parents=True)
    for revision in ("a" * 40, "b" * 40):
        shutil.copytree(tiny, repository / "snapshots" / revision)
        (repository / "refs" / "main").write_text(revision)
        prints |= {fingerprint_with("team/tiny"), fingerprint_with("team/tiny")}
    assert len(prints) == 2
    assert scan_text(NOTE, settings=Settings(ner_models=("team/tiny",))).findings[0].value == "zorvik quellan"
    with pytest.raises(LintError, match="hf download team/tyni"):
        fingerprint_with("team/tyni")


@pytest.mark.parametrize("file", ["model.safetensors", "tokenizer.json", "config.json"])
def test_a_damaged_model_ends_the_run(lint, tmp_path, tiny, file):
    with open(os.path.join(tiny, file), "w") as stream:
        stream.write("{")
    code, output, errors = lint("--ner-model", tiny, str(notes(tmp_path)))
    assert (code, output) == (2, "")
    assert errors.count("cannot load the NER model") == 1


def test_subfolders_share_one_model(lint, tmp_path, tiny):
    for name in "ab":
        (tmp_path / name).mkdir()
        (notes(tmp_path / name, 1) / "own.yaml").write_text(f"lists: {{articles: [{name}x]}}")
        (tmp_path / name / ".hybridpii.yaml").write_text(
            json.dumps({"ner_models": [tiny], "rules": ["own.yaml"]})
        )
    before = hugging_face._classifier.cache_info().misses
    assert lint("--format", "json", ".")[1].count('"rule": "ner-person"') == 2
    assert hugging_face._classifier.cache_info().misses == before + 1


@pytest.mark.parametrize(("kind", "forks"), [("tiny", True), ("ruler", False)])
def test_no_worker_gets_a_copy(request, tmp_path, monkeypatch, kind, forks):
    monkeypatch.setattr(workers, "_FORKS", forks)
    monkeypatch.delattr(workers, "scan_all")
    report = scan_paths([notes(tmp_path)], Settings(ner_models=(request.getfixturevalue(kind),), jobs=2))
    assert len(report.files) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_spacy_is_loaded_before_workers_fork(tmp_path, monkeypatch, ruler):
    before, loaded, start = spacy_models.pipeline.cache_info().misses, [], workers._start

    def noting(*arguments):
        loaded.append(spacy_models.pipeline.cache_info().misses - before)
        return start(*arguments)

    monkeypatch.setattr(workers, "_start", noting)
    assert len(scan_paths([notes(tmp_path)], Settings(ner_models=(ruler,), jobs=2)).files) == 8
    assert loaded == [1, 1]


@pytest.mark.parametrize(
    ("instructions", "is_bfloat16"), [({"avx512_bf16": True}, True), ({"avx2": True}, False)]
)
def test_bfloat16_is_used_where_the_cpu_has_it(monkeypatch, instructions, is_bfloat16):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setattr("torch.accelerator.current_accelerator", lambda check_available: None)
    monkeypatch.setattr("torch.cpu.get_capabilities", lambda: instructions)
    assert hugging_face.best_device() == ("cpu", is_bfloat16)


def test_a_gpu_is_used_if_torch_has_one(monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: True)
    monkeypatch.setattr("torch.cuda.is_bf16_supported", lambda including_emulation: True)
    assert hugging_face.best_device() == ("cuda", True)


def test_a_retrained_model_is_not_answered_from_the_cache(tmp_path, tiny):
    settings = Settings(ner_models=(tiny,))

    def values():
        return [finding.value for file in scan_paths([tmp_path], settings).files for finding in file.findings]

    notes(tmp_path, 1)
    assert "zorvik quellan" in values()
    tiny_model.save(tiny, {"zorvik quellan": "secret"})
    assert "zorvik quellan" not in values()


def test_a_fresh_evaluation_can_load_a_model(tmp_path, ruler):
    record = {"text": NOTE, "spans": [{"start": 0, "end": len(NOTE), "type": "PERSON"}]}
    (tmp_path / "a.jsonl").write_text(json.dumps(record))
    command = [
        sys.executable,
        "-c",
        "from hybridpii_lint.evaluation.cli import run; run()",
        "score",
        "a.jsonl",
    ]
    command += ["--system", "ner-only", "--ner-model", ruler]
    assert "1.000" in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_the_command_shares_a_model_with_its_workers(tmp_path, ruler):
    command = [sys.executable, "-m", "hybridpii_lint", "--ner-model", ruler, "--jobs", "2", "--no-cache"]
    done = subprocess.run(command, cwd=notes(tmp_path), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "8 findings" in done.stdout
