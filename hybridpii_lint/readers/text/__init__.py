"""One module for each text format. Each has `parts(source, syntax)`, and `formats.py` chooses among them."""
