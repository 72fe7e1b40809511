"""The manual's fenced examples, and the trials of manual_trials.toml that exercise them."""

import os
import re
import subprocess
import tempfile
import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
FENCE = re.compile(r"^ *```([^\n]*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
QUOTATION = re.compile(r"\{\{(?:example|(\S+\.md): (.+?))\}\}")


@dataclass(frozen=True)
class Example:
    page: Path
    line: int
    language: str
    text: str

    def __str__(self) -> str:
        return f"{self.page.relative_to(ROOT)}:{self.line}"


@dataclass
class Trial:
    """One entry of the table, whose head describes the fields."""

    run: str
    files: dict[str, str] = field(default_factory=dict)
    prints: str = ""
    language: str = ""
    each: str = ""
    is_fragment: bool = False

    def takes(self, example: Example) -> bool:
        return example.language == self.language and bool(re.search(self.each, example.text, re.MULTILINE))


@dataclass
class Case:
    """A trial with its quotations filled in, and the examples that they came from."""

    trial: Trial
    examples: list[Example]


def examples_of(page: Path) -> Iterator[Example]:
    text = page.read_text(encoding="utf-8")
    for block in FENCE.finditer(text):
        yield Example(page, text.count("\n", 0, block.start()) + 1, block[1], textwrap.dedent(block[2]))


def case_of(trial: Trial, manual: list[Example], taken: list[Example]) -> Case:
    """`taken` has the example that the trial's `each` matched, or is empty if it has no `each`."""
    quoted = list(taken)

    def quote(quotation: re.Match[str]) -> str:
        page, words = quotation.groups()
        found = [each for each in manual if each.page.name == page and words in each.text] if page else taken
        if len(found) != 1:
            raise SystemExit(f".ci/manual_trials.toml: {quotation[0]} names {len(found)} examples, not one")
        quoted.extend(found)
        return found[0].text

    def fill(text: str) -> str:
        return QUOTATION.sub(quote, text)

    files = {name: fill(text) for name, text in trial.files.items()}
    filled = replace(trial, run=fill(trial.run), files=files, prints=fill(trial.prints))
    return Case(filled, list(dict.fromkeys(quoted)))


def cases_of(manual: list[Example]) -> list[Case]:
    trials = [Trial(**entry) for entry in TABLE["trial"]]
    cases = [case_of(trial, manual, []) for trial in trials if not trial.each]
    quoted = {example for case in cases for example in case.examples}
    for example in manual:
        trial = next((trial for trial in trials if trial.each and trial.takes(example)), None)
        if trial and example not in quoted:
            cases.append(case_of(trial, manual, [example]))
    return cases


def trial_faults(trial: Trial, kiln: Path, home: Path) -> Iterator[str]:
    """Runs the trial in a new folder. `home` stands for the user's, so that no setting or cache of theirs counts."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "GIT_", "QT_"))}
    environment |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PATH": f"{kiln.parent}:{os.environ['PATH']}",
                    "SOURCE": str(ROOT), "PREFIX": str(kiln.parent.parent)}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in trial.files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        # The limit only ends a trial that hangs, with all that it has started.
        run = subprocess.run(["timeout", "180", "bash", "-euo", "pipefail", "-c", TABLE["functions"] + trial.run],
                             cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                             encoding="utf-8", check=False)

    for line in run.stderr.splitlines():
        if not (trial.is_fragment and any(re.search(excuse, line) for excuse in TABLE["taken_for_granted"])):
            yield line
    if run.returncode != 0:
        yield f"its trial ended with status {run.returncode}"
    elif missing := [line for line in trial.prints.splitlines() if line != "..." and line not in run.stdout]:
        yield f"its trial printed no '{missing[0]}', but:\n{run.stdout[-2000:]}"
