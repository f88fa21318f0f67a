# `verbose` shows warnings on a passing run. `require_serial` gives one report; the linter has its own workers.

- id: hybridpii-lint
  name: hybridpii-lint
  description: Keeps personal data out of commits.
  entry: hybridpii-lint
  language: python
  stages: [pre-commit, pre-merge-commit, manual]
  require_serial: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: hybridpii-lint-ner
  name: hybridpii-lint (NER)
  description: Keeps personal data out of commits, and asks spaCy models about names too.
  entry: hybridpii-lint --ner
  language: python
  additional_dependencies:
    - spacy>=3.8,<3.9
    - https://github.com/explosion/spacy-models/releases/download/en_core_web_sm-3.8.0/en_core_web_sm-3.8.0-py3-none-any.whl
    - https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/en_core_web_lg-3.8.0-py3-none-any.whl
    - ginza>=5.2
    - ja-ginza>=5.2
  stages: [pre-commit, pre-merge-commit, manual]
  require_serial: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: hybridpii-lint-ocr
  name: hybridpii-lint (OCR)
  description: Keeps personal data out of commits, and reads screenshots and scanned PDFs too.
  entry: hybridpii-lint --ocr
  language: python
  additional_dependencies:
    - onnxruntime
    - rapidocr>=3.10,<3.11
  stages: [pre-commit, pre-merge-commit, manual]
  require_serial: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: hybridpii-lint-commit-msg
  name: hybridpii-lint (commit message)
  description: Keeps personal data out of commit messages.
  entry: hybridpii-lint --commit-msg
  language: python
  stages: [commit-msg]
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: hybridpii-lint-push
  name: hybridpii-lint (push)
  description: Scans every commit that is being pushed, with its message.
  entry: hybridpii-lint --push
  language: python
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
