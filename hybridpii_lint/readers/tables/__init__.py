"""Finds the cells and the header of a table, whatever format it came from."""
