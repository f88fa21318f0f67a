"""The two published experiments behind the method, run again on text that we generate."""
