"""Readers for mail messages and contact cards."""
