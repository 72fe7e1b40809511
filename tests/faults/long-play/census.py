import gc
import importlib
import sys

import kiln

VERSION = importlib.import_module("version").NUMBER


def take(controller: kiln.Controller) -> None:
    kiln.game["script_version"] = VERSION
    kiln.game["balls"] = len([each.id for each in kiln.objects("ball")])
    gc.collect()
    sys._clear_type_cache()  # It holds on to names, up to some thousands.
    kiln.game["python_blocks"] = sys.getallocatedblocks()
