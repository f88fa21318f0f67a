from hybridpii_lint.cli import run

run()
