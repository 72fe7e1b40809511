"""Fail on a test function that never runs: Qt 5's moc misreads raw strings, and then skips slots without a word."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent / "tests"


def faults(build: Path) -> Iterator[str]:
    for source in sorted(TESTS.rglob("*Test.cpp")):
        slots = source.read_text(encoding="utf-8").partition("private slots:")[2].partition("\nprivate:")[0]
        generated = "".join(each.read_text(encoding="utf-8") for each in build.rglob(source.stem + ".moc"))
        for name in re.findall(r"^    void (\w+)\(\)", slots, re.MULTILINE):
            if f"->{name}()" not in generated:
                yield f"{source.relative_to(TESTS.parent)}: {name}() never runs; move the raw string before it"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
