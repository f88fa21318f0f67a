"""Detectors: each turns a text into evidence."""
