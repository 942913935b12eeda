"""Loads the probe, and then the `sitecustomize` that this one hides."""

import importlib.machinery
import importlib.util
import os
import sys

import refail_probe  # noqa: F401

_others = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
_hidden = importlib.machinery.PathFinder.find_spec(__name__, _others)
if _hidden:
    _hidden.loader.exec_module(importlib.util.module_from_spec(_hidden))
