"""An older name of bge.types."""

import sys

import bge.types

sys.modules[__name__] = bge.types
