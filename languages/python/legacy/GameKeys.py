"""An older name of bge.events."""

import sys

import bge.events

sys.modules[__name__] = bge.events
