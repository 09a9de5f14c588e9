"""What the checks of the sources share: a build's translation units, and a cache of clean results."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "raptor-editor-checks"
PROJECT_INCLUDE = re.compile(rb'^#include "([^"]+)"', re.MULTILINE)

Item = TypeVar("Item")


@dataclass(frozen=True)
class Unit:
    sources: tuple[Path, ...]
    """One file, or all of ours that a unity build compiles together."""
    flags: tuple[str, ...]
    """Only what decides how it parses."""
    precompiled: Path


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    names = [name.decode() for name in PROJECT_INCLUDE.findall(file.read_bytes())]
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def read_unit(file: Path, command: str, build: Path) -> Unit:
    flags = ["-fPIC"]
    # A unity build has no use for the standard headers precompiled, but a check of its files one by one has.
    precompiled = build / "CMakeFiles" / "pch_std.dir" / "cmake_pch.hxx"
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=")) and word not in ("-DNDEBUG", "-DQT_NO_DEBUG"):
            flags.append(word)
        elif word.endswith("cmake_pch.hxx"):
            precompiled = Path(word.removeprefix("-include"))
    sources = direct_includes(file) if file.parent.name == "Unity" else [file]
    ours = tuple(source for source in sources if source.suffix == ".cpp" and not source.is_relative_to(build))
    return Unit(ours, tuple(flags), precompiled)


def read_units(builds: Iterable[str]) -> list[Unit]:
    """Each source file once, from the first build that has it. Exits if one is in no build."""
    units = []
    seen: set[Path] = set()
    for build in (Path(name).resolve() for name in builds):
        for entry in json.loads((build / "compile_commands.json").read_text()):
            unit = read_unit(Path(entry["file"]), entry["command"], build)
            if not seen.issuperset(unit.sources):
                seen.update(unit.sources)
                units.append(unit)
    tracked = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).splitlines()
    if missing := [name for name in tracked if ROOT / name not in seen]:
        sys.exit(f"No build compiles {', '.join(missing)}")
    return units


def content_hash(sources: Sequence[Path], setup: str) -> str:
    files = set(sources)
    pending = list(sources)
    while pending:
        found = set(direct_includes(pending.pop())) - files
        files |= found
        pending += found
    digest = hashlib.sha256(setup.replace(str(ROOT), "").encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def passes(command: Sequence[str], sources: Sequence[Path], setup: str) -> bool:
    """Runs the command, unless it has passed before with these sources, their headers and `setup`."""
    stamp = CACHE / content_hash(sources, setup + " ".join(command))
    if stamp.exists():
        return True
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    CACHE.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def check_all(title: str, check: Callable[[Item], bool], items: Sequence[Item]) -> int:
    """Gives the exit code."""
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        results = list(pool.map(check, items))
    print(f"{title}: {sum(results)} of {len(results)} pass")
    return 0 if results and all(results) else 1
