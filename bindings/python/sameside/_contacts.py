"""Pickles of release 0.3.0 look here for the functions that intersect and project."""

from ._elementwise import *  # noqa: F403
