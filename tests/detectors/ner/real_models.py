"""Tests with real models skip where those are missing, unless HYBRIDPII_REQUIRE_MODELS=1."""

import os
from importlib.util import find_spec

import pytest

SM, LG, GINZA = "en_core_web_sm", "en_core_web_lg", "ja_ginza"


def needs(*modules):
    """For spaCy, its English models, torch and transformers, which CI must have."""
    absent = [module for module in modules if not find_spec(module)]
    required = os.environ.get("HYBRIDPII_REQUIRE_MODELS") == "1"
    return pytest.mark.skipif(bool(absent) and not required, reason=f"not installed: {', '.join(absent)}")


def if_installed(*modules):
    """For GiNZA and the rivals, which are too heavy to require."""
    absent = [module for module in modules if not find_spec(module)]
    return pytest.mark.skipif(bool(absent), reason=f"not installed: {', '.join(absent)}")
