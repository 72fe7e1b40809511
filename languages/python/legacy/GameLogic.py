"""An older name of bge.logic."""

import sys

import bge.logic

sys.modules[__name__] = bge.logic
