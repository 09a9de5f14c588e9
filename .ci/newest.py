#!/usr/bin/env python3
"""Checks the syntax of every source file with conda-forge's newest clang, Qt, fmt and CLI11.

Each file is compiled by itself, so an include that only the unity build supplies is found too.

usage: newest.py BUILD_DIR...
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from units import ROOT, Unit, check_all, passes, read_units

FOLDER = ROOT / "build" / "newest"
COMPILER = "clangxx"
LIBRARIES = ["qt6-main", "qt6-multimedia", "fmt", "cli11"]
SYSTEM_QT = re.compile(r".*/qt6(/Qt\w+)?$")


def install(package: str, *options: str) -> str:
    """Gives its version. Each has a folder of its own, so that none holds another back."""
    prefix = FOLDER / package
    command = ["micromamba", "create", "-qy", "-p", str(prefix), "--override-channels", "-c", "conda-forge"]
    subprocess.run([*command, *options, package], check=True, stdout=subprocess.DEVNULL)
    return next(prefix.glob(f"conda-meta/{package}-[0-9]*.json")).stem


def compiler_command(unit: Unit) -> list[str]:
    headers = [FOLDER / library / "include" for library in LIBRARIES]
    command = [str(FOLDER / COMPILER / "bin" / "clang++"), "-idirafter", "/usr/include"]
    command += [word for folder in headers for word in ("-isystem", str(folder))]
    flags = iter(unit.flags)
    for flag in flags:
        if flag != "-isystem":
            command.append(flag)
        elif qt := SYSTEM_QT.match(path := next(flags)):
            command += [word for folder in headers for word in (flag, f"{folder}/qt6{qt[1] or ''}")]
        else:
            command += [flag, path]
    return command


def main() -> int:
    if not shutil.which("micromamba"):
        sys.exit("This check needs micromamba, to install the compiler and libraries from conda-forge.")
    versions = ", ".join([install(COMPILER), *(install(library, "--no-deps") for library in LIBRARIES)])
    units = read_units(sys.argv[1:])

    def precompiled(header: Path) -> str:
        return str(FOLDER / f"{header.parent.stem}.pch")

    def precompile(task: tuple[Unit, Path]) -> bool:
        unit, header = task
        options = ["-w", "-fpch-instantiate-templates", "-c", "-x", "c++-header", str(header), "-o", precompiled(header)]
        # Our own definitions differ between the units that share it.
        command = [word for word in compiler_command(unit) if not word.startswith("-DRAPTOR_")]
        return subprocess.run([*command, *options], check=False).returncode == 0

    def compiles(task: tuple[Unit, Path]) -> bool:
        unit, source = task
        options = ["-include-pch", precompiled(unit.precompiled)]
        return passes([*compiler_command(unit), *options, "-fsyntax-only", str(source)], [source], versions)

    # From the first unit that has it, since later ones only add to its definitions.
    headers = {precompiled(unit.precompiled): (unit, unit.precompiled) for unit in reversed(units)}
    sources = [(unit, source) for unit in units for source in unit.sources]
    return check_all("precompiled headers", precompile, list(headers.values())) or check_all(versions, compiles, sources)


if __name__ == "__main__":
    sys.exit(main())
