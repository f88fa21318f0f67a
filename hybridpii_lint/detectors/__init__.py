"""The detectors, which say what a value is. Each turns a text or a column into matches."""
