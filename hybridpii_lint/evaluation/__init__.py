"""The `hybridpii-eval` command: scores on labelled text, generators of such text, and experiments."""
