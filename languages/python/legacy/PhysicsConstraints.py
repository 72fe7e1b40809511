"""An older name of bge.constraints."""

import sys

import bge.constraints

sys.modules[__name__] = bge.constraints
