"""Times games from their start to their end after one frame, as exports and under `kiln play`. It needs a display.

Usage: python3 bench/first_frame.py [KILN]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = 61


def seconds_for(command: list[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run([*command, "--ticks", "0"], check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def compare(kiln: Path, project: Path, work: Path) -> None:
    export = work / project.name
    subprocess.run([kiln, "export", project, "-o", export], check=True, stdout=subprocess.DEVNULL)
    # The two take turns, and the first pair only fills the caches.
    pairs = [(seconds_for([kiln, "play", project]), seconds_for([export / "play"])) for _ in range(RUNS + 1)][1:]
    played, exported = (statistics.median(times) * 1000 for times in zip(*pairs))
    wins = sum(second < first for first, second in pairs)
    print(f"{project.name:12} kiln play {played:4.0f} ms   export {exported:4.0f} ms   sooner in {wins} of {RUNS}")


if __name__ == "__main__":
    program = Path(sys.argv[1] if len(sys.argv) > 1 else ROOT / "build/bin/kiln").resolve()
    with tempfile.TemporaryDirectory() as folder:
        for game in ("examples/game", "assets/templates/starter", "assets/templates/platformer"):
            compare(program, ROOT / game, Path(folder))
