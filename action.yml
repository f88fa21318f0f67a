name: hybridpii-lint
description: Keeps personal data out of a repository, with annotations, a job summary and SARIF.
branding:
  icon: eye-off
  color: purple

inputs:
  scan:
    description: >-
      What to scan: tree (every file), diff (what a change adds), history (every commit) or auto.
      auto means diff on a pull request, in a merge queue or when `base` is given, and otherwise tree.
    default: auto
  base:
    description: The branch, tag or commit that a diff starts from. By default, the pull request's target.
    default: ""
  trust-base:
    description: >-
      "true" judges a diff by the base's settings, baseline and inline directives,
      so that a pull request cannot excuse itself.
    default: "false"
  paths:
    description: Files and folders to scan, one a line. By default, the whole repository.
    default: ""
  args:
    description: More options for hybridpii-lint, with quotes as in a shell.
    default: ""
  max-risk:
    description: Fail when a file's score is above this. By default, the settings decide.
    default: ""
  ner:
    description: '"true" installs and runs the English NER models; "ja" adds the Japanese one.'
    default: "false"
  ocr:
    description: '"true" installs OCR, and reads screenshots and scanned PDFs.'
    default: "false"
  formats:
    description: '"true" installs the readers of Parquet, Avro, BSON, DICOM and other binary records.'
    default: "false"
  additional-dependencies:
    description: >-
      More packages for pip to install, one a line, such as the one that holds a shared policy.
    default: ""
  shard:
    description: K/N splits the work into N parts, and scans only part K in this job.
    default: ""
  upload-sarif:
    description: '"true" uploads the findings to code scanning. The job needs `security-events: write`.'
    default: "false"
  python-version:
    description: The Python that runs the linter. Later steps do not see it.
    default: "3.12"

outputs:
  exit-code:
    description: 0 if no file is over the limit, 1 if one is, 2 if the scan could not be completed.
    value: ${{ steps.scan.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF report, if one was written.
    value: ${{ steps.scan.outputs.sarif-file }}

# Inputs reach the scripts through `env`, never as expressions in a script, where they would run as code.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install hybridpii-lint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        NER: ${{ inputs.ner }}
        OCR: ${{ inputs.ocr }}
        FORMATS: ${{ inputs.formats }}
        DEPENDENCIES: ${{ inputs.additional-dependencies }}
      run: |
        case "$NER" in
          false | "") extras="" ;;
          true) extras=",ner" ;;
          ja) extras=",ner,ja" ;;
          *) echo "::error::The input ner must be false, true or ja."; exit 2 ;;
        esac
        for input in "ocr=$OCR" "formats=$FORMATS"; do
          case "${input#*=}" in
            false | "") ;;
            true) extras="$extras,${input%%=*}" ;;
            *) echo "::error::The input ${input%%=*} must be true or false."; exit 2 ;;
          esac
        done
        extras="${extras:+[${extras#,}]}"
        # Without `update-environment` nothing tells this Python where its library is, as a job container needs.
        library="$(dirname "$(dirname "$PYTHON")")/lib"
        export LD_LIBRARY_PATH="$library${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        # -I keeps Python from importing files of the repository that is about to be scanned.
        venv="$RUNNER_TEMP/hybridpii-lint"
        "$PYTHON" -I -m venv "$venv"
        bin="$venv/bin"
        [ -d "$bin" ] || bin="$venv/Scripts"
        set -- "$GITHUB_ACTION_PATH$extras"
        while read -r requirement; do
          [ -z "$requirement" ] || set -- "$@" "$requirement"
        done <<< "$DEPENDENCIES"
        "$bin/python" -I -m pip install --quiet --disable-pip-version-check "$@"
        if [ "${NER:-false}" != false ]; then
          for model in en_core_web_sm en_core_web_lg; do
            (cd "$venv" && "$bin/python" -I -m spacy download "$model")
          done
        fi
        echo "command=$bin/hybridpii-lint" >> "$GITHUB_OUTPUT"
        echo "library=$library" >> "$GITHUB_OUTPUT"

    - id: fetch
      name: Fetch the commits to compare with
      shell: bash
      env:
        SCAN: ${{ inputs.scan }}
        BASE: ${{ inputs.base }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
      run: |
        fail() { echo "::error::$1"; exit 2; }
        is_shallow() { [ "$(git rev-parse --is-shallow-repository)" = true ]; }
        # In a container, the checkout belongs to another user.
        git() { command git -c safe.directory="$PWD" "$@"; }

        base="${BASE:-${GITHUB_BASE_REF:-$QUEUE_BASE}}"
        if [ "$SCAN" = auto ]; then
          if [ -n "$base" ]; then SCAN="diff"; else SCAN="tree"; fi
        fi
        case "$SCAN" in
          tree) ;;
          history)
            if is_shallow; then
              git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" ||
                fail "Cannot fetch the history. Check out with fetch-depth: 0."
            fi
            ;;
          diff)
            [ -n "$base" ] || fail "scan: diff needs the base input outside a pull request."
            merge_base() { git merge-base --end-of-options "$1" HEAD 2> /dev/null; }
            start="$(merge_base "refs/remotes/origin/$base" || merge_base "$base" || true)"
            for depth in --depth=16 --depth=256 --depth=4096 --unshallow; do
              [ -z "$start" ] || break
              is_shallow || depth=--no-tags
              git fetch --quiet --no-tags "$depth" origin "+$base:refs/hybridpii/base" "$(git rev-parse HEAD)" ||
                fail "Cannot fetch the base. Check its name, or check out with fetch-depth: 0."
              start="$(merge_base refs/hybridpii/base || true)"
            done
            [ -n "$start" ] || fail "The base and HEAD have no commit in common. Check the base input, or use scan: tree."
            echo "start=$start" >> "$GITHUB_OUTPUT"
            ;;
          *) fail "The input scan must be auto, tree, diff or history." ;;
        esac
        # A baseline stores nothing about a diagnosis, so the linter looks up the accepted one in the history.
        needs_history() {
          git grep --quiet --all-match -E -e '^[[:space:]]*"version": [0-9]+,' -e '^[[:space:]]*"files": [{]' \
            -e '^[[:space:]]*"(tags": "[A-Z_]+:|([^"]* )?[A-Z][A-Z0-9_]*:([a-z]*[+]|[/"]| [A-Z@]))' 2> /dev/null
        }
        if needs_history && is_shallow; then
          git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" ||
            echo "::warning::Cannot fetch the history, so the baseline may miss a changed diagnosis. Check out with fetch-depth: 0."
        fi
        echo "scan=$SCAN" >> "$GITHUB_OUTPUT"
        # GitHub compares a pull request's alerts with those of its target's tree, under one category.
        # Elsewhere an upload closes the alerts that it lacks, so each kind of scan has a category of its own.
        if [ "$SCAN" = diff ] && [ -n "${GITHUB_BASE_REF:-$QUEUE_BASE}" ]; then SCAN="tree"; fi
        echo "category=hybridpii-lint/$SCAN" >> "$GITHUB_OUTPUT"

    - id: scan
      name: Scan for personal data
      shell: bash
      env:
        LINT: ${{ steps.install.outputs.command }}
        LIBRARY: ${{ steps.install.outputs.library }}
        SCAN: ${{ steps.fetch.outputs.scan }}
        START: ${{ steps.fetch.outputs.start }}
        TRUST_BASE: ${{ inputs.trust-base }}
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
        MAX_RISK: ${{ inputs.max-risk }}
        NER: ${{ inputs.ner }}
        OCR: ${{ inputs.ocr }}
        SHARD: ${{ inputs.shard }}
      run: |
        reports="$(mktemp -d "$RUNNER_TEMP/hybridpii-reports.XXXXXX")"
        set -- --report github:- --report "markdown:$reports/summary.md" --report "sarif:$reports/results.sarif"
        [ "$SCAN" != diff ] || set -- "$@" "--diff=$START"
        case "$TRUST_BASE" in
          false | "") ;;
          true) [ "$SCAN" != diff ] || set -- "$@" --trust-base ;;
          *) echo "::error::The input trust-base must be true or false."; exit 2 ;;
        esac
        [ "$SCAN" != history ] || set -- "$@" --history=HEAD
        [ -z "$MAX_RISK" ] || set -- "$@" "--max-risk=$MAX_RISK"
        [ -z "$SHARD" ] || set -- "$@" "--shard=$SHARD"
        [ "${NER:-false}" = false ] || set -- "$@" --ner
        [ "${OCR:-false}" = false ] || set -- "$@" --ocr
        # xargs splits words as a shell would, but expands and runs nothing.
        words="$(printf '%s' "$ARGS" | xargs printf '%s\n')" || { echo "::error::The input args has an open quote."; exit 2; }
        while IFS= read -r word; do
          [ -z "$word" ] || set -- "$@" "$word"
        done <<< "$words"
        while read -r path; do
          case "$path" in
            "") ;;
            -*) set -- "$@" "./$path" ;;
            *) set -- "$@" "$path" ;;
          esac
        done <<< "$PATHS"

        count="${GIT_CONFIG_COUNT:-0}"
        export "GIT_CONFIG_KEY_$count=safe.directory" "GIT_CONFIG_VALUE_$count=$PWD" GIT_CONFIG_COUNT=$((count + 1))
        code=0
        LD_LIBRARY_PATH="$LIBRARY${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" "$LINT" "$@" || code=$?
        [ ! -f "$reports/summary.md" ] || cat "$reports/summary.md" >> "$GITHUB_STEP_SUMMARY"
        [ ! -f "$reports/results.sarif" ] || echo "sarif-file=$reports/results.sarif" >> "$GITHUB_OUTPUT"
        echo "exit-code=$code" >> "$GITHUB_OUTPUT"
        exit "$code"

    - name: Upload to code scanning
      if: ${{ always() && inputs.upload-sarif == 'true' && steps.scan.outputs.sarif-file != '' }}
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.scan.outputs.sarif-file }}
        category: ${{ steps.fetch.outputs.category }}${{ inputs.shard }}
