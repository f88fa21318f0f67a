"""Says what a key, column header or caption means."""
