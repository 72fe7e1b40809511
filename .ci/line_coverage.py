"""Print which share of each folder's lines has run, from a build with --coverage: line_coverage.py BUILD"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"


def main() -> None:
    # Whether each line has run, by folder. A header's lines are in many units.
    folders: dict[str, dict[tuple[str, int], bool]] = defaultdict(dict)
    for notes in (Path(sys.argv[1]) / "src").rglob("*.gcno"):
        run = subprocess.run(["gcov", "--json-format", "--stdout", notes], capture_output=True, text=True, check=True)
        report = json.loads(run.stdout)
        for file in report["files"]:
            path = (Path(report["current_working_directory"]) / file["file"]).resolve()
            if not path.is_relative_to(SOURCES):
                continue
            lines = folders[path.relative_to(SOURCES).parts[0]]
            for line in file["lines"]:
                place = (str(path), line["line_number"])
                lines[place] = lines.get(place, False) or line["count"] > 0
    folders["all"] = {place: has_run for lines in folders.values() for place, has_run in lines.items()}
    for name, lines in sorted(folders.items()):
        print(f"{name:8} {100 * sum(lines.values()) / len(lines):5.1f}% of {len(lines)} lines")


if __name__ == "__main__":
    main()
