"""Readers for pictures: their metadata, and with OCR their text."""
