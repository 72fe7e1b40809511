"""Hold the manual against the product: check_manual.py PATH/TO/kiln [PAGE...]

Every link must lead to a file and a heading, and every kiln command must exist with its options. Every other fenced
example must pass a trial of manual_trials.toml, or be one that a test takes through `manualExample()`. Only output and
diagrams, which are fenced as `text`, need neither.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from manual_trials import FENCE, ROOT, Example, cases_of, examples_of, trial_faults

COMMAND = re.compile(r"^(?:\$ )?(?:kiln|\./run) ([^#|\n]*)", re.MULTILINE)


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text(encoding="utf-8"))


@cache
def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def link_faults(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if "://" not in link and not (target.exists() and (not anchor or anchor in anchors_of(target))):
            yield f"{page.relative_to(ROOT)}: the link {link} leads nowhere"


@cache
def help_of(kiln: Path, *command: str) -> str:
    return subprocess.run([kiln, *command, "--help"], capture_output=True, text=True, check=False).stdout


def command_faults(kiln: Path, example: Example) -> Iterator[str]:
    for line in COMMAND.findall(example.text) if example.language in ("sh", "text") else []:
        command: list[str] = []
        for word in line.split():
            usage = help_of(kiln, *command)
            if word.startswith("-"):
                if word.split("=")[0] not in re.findall(r"(?<![\w-])--?[\w-]+", usage):
                    yield f"{example}: {' '.join(['kiln', *command])} has no option {word}"
            elif re.search(rf"^  {re.escape(word)}  ", usage, re.MULTILINE):
                command.append(word)
        # With no command, kiln takes a single path.
        if not command and re.match(r"[^-]\S* +[^-\s]", line):
            yield f"{example}: kiln has no command {line.split()[0]}"


@cache
def taken_by_tests() -> list[tuple[str, str]]:
    """The page, and the end of the first line, of each example that a test names."""
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("*.cpp"))
    return re.findall(r'manualExample\(\s*"([^"]+)",\s*"([^"]+)"\)', sources)


def needs_trial(example: Example) -> bool:
    is_command = example.language == "sh" and COMMAND.search(example.text)
    is_tested = any(page == example.page.name and f"{line}\n" in example.text for page, line in taken_by_tests())
    return not (example.language == "text" or is_command or is_tested)


def manual_faults(kiln: Path, pages: list[Path], manual: list[Example]) -> Iterator[str]:
    for page in pages:
        yield from link_faults(page)

    cases = [case for case in cases_of(manual) if any(example.page in pages for example in case.examples)]
    tried = {example for case in cases for example in case.examples}
    for example in (example for example in manual if example.page in pages):
        yield from command_faults(kiln, example)
        if example not in tried and needs_trial(example):
            yield (f"{example}: nothing exercises this example; give it a trial in .ci/manual_trials.toml, "
                   "or fence it as text if it is output or a diagram")

    with tempfile.TemporaryDirectory() as home:
        for case in cases:
            for fault in dict.fromkeys(trial_faults(case.trial, kiln, Path(home))):
                yield f"{', '.join(map(str, case.examples))}: {fault}"


def main() -> int:
    kiln, *chosen = (Path(argument).resolve() for argument in sys.argv[1:])
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    manual = [example for page in pages for example in examples_of(page)]
    faults = list(manual_faults(kiln, chosen or pages, manual))
    print("\n".join(faults) or "Every example, link and command is right.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
