"""The PDF reader. `document.py` is its entry point."""
