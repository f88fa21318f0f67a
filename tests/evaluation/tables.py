def rows(markdown):
    """The rows of all tables, by their first cell."""
    lines = [
        [cell.strip() for cell in line.split("|")[1:-1]] for line in markdown.splitlines() if line[:1] == "|"
    ]
    return {first: rest for first, *rest in lines}
