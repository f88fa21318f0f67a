"""Seeded generators of labelled text. Every value is random, so one may belong to somebody by chance."""
