"""An older name of bge.render."""

import sys

import bge.render

sys.modules[__name__] = bge.render
