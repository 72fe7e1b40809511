"""compare_runs.py WANTED OTHER...: fail unless each run left the state and the frame that the first did.

A run is the files NAME.json and NAME.png. A window may be drawn at a lower quality, so its frame need only be near.
"""

import json
import sys
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageStat  # type: ignore[import]


def state_of(run: str) -> dict[str, Any]:
    state: dict[str, Any] = json.loads(Path(f"{run}.json").read_bytes())
    del state["stats"]
    return state


def faults_of(wanted: str, run: str) -> list[str]:
    frames = [Image.open(f"{each}.png").convert("RGB") for each in (wanted, run)]
    mean: float = max(ImageStat.Stat(ImageChops.difference(*frames)).mean)
    faults = [f"{run}: the state differs"] if state_of(run) != state_of(wanted) else []
    if mean > (8 if run.endswith("window") else 0.05):
        faults.append(f"{run}: the frame differs by {mean:.2f} of 255 on average")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(fault for run in sys.argv[2:] for fault in faults_of(sys.argv[1], run)) or 0)
