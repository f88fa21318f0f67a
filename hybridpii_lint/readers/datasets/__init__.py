"""Readers for databases and other binary files of records."""
