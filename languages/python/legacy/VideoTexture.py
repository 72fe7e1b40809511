"""An older name of bge.texture."""

import sys

import bge.texture

sys.modules[__name__] = bge.texture
