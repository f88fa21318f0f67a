"""Decides which findings are new, for `--diff`, `--push`, `--history` and the baseline."""
