from hybridpii_lint.reporters import Options, render


def rendered(format, report, **options):
    return "".join(render(format, report, Options(**options)))
