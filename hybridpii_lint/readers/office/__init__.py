"""Readers for word-processor documents, spreadsheets and presentations."""
