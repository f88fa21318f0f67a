"""Decides which findings a team has chosen not to count: inline, by allow-list or by baseline."""
