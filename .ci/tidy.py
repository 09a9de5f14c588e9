#!/usr/bin/env python3
"""Runs clang-tidy on a build's sources, skipping those already found clean with the same content.

usage: tidy.py BUILD_DIR [PATH_PREFIX...]
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "raptor-editor-tidy"
PROJECT_INCLUDE = re.compile(rb'^#include "([^"]+)"', re.MULTILINE)


def compiler_flags(command: str) -> list[str]:
    """Keeps what decides how a file parses. No precompiled header, so missing includes show."""
    flags = ["-fPIC"]
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std=")) and word not in ("-DNDEBUG", "-DQT_NO_DEBUG"):
            flags.append(word)
    return flags


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    names = [name.decode() for name in PROJECT_INCLUDE.findall(file.read_bytes())]
    return [path for name in names for path in (ROOT / name, file.parent / name) if path.is_file()]


def content_hash(source: Path, flags: list[str], setup: bytes) -> str:
    files = {source}
    pending = [source]
    while pending:
        found = set(direct_includes(pending.pop())) - files
        files |= found
        pending += found
    digest = hashlib.sha256(setup)
    digest.update(" ".join(flag for flag in flags if str(ROOT) not in flag).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def is_clean(source: Path, flags: list[str], setup: bytes) -> bool:
    stamp = CACHE / content_hash(source, flags, setup)
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    prefixes = tuple(str(ROOT / prefix) for prefix in sys.argv[2:]) or (str(ROOT),)
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    sources = {
        Path(entry["file"]): compiler_flags(entry["command"])
        for entry in json.loads((build / "compile_commands.json").read_text())
        if entry["file"].startswith(prefixes) and not Path(entry["file"]).is_relative_to(build)
    }
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        results = list(pool.map(lambda source: is_clean(source, sources[source], setup), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
