"""Readers for one format inside another, such as CSV in a string of a program."""
