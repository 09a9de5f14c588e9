#!/usr/bin/env python3
"""Runs clang-tidy on every source file, a target at a time.

usage: tidy.py BUILD_DIR...
"""

import re
import subprocess
import sys
from dataclasses import replace

from units import ROOT, Unit, check_all, passes, read_units

TIDY = "clang-tidy-19"
CONFIG = ROOT / ".clang-tidy"
USING_DECLARATION = re.compile(r"^\s*using (\w+::)+\w+;", re.MULTILINE)


def main() -> int:
    setup = subprocess.check_output([TIDY, "--version"], text=True) + CONFIG.read_text()
    units = read_units(sys.argv[1:])
    # misc-unused-using-decls looks at the main file alone.
    units += [
        replace(unit, sources=(source,))
        for unit in units
        for source in unit.sources[:-1]
        if USING_DECLARATION.search(source.read_text())
    ]
    # The largest first, so that no processor waits for one at the end.
    units.sort(key=lambda unit: sum(source.stat().st_size for source in unit.sources), reverse=True)

    def is_clean(unit: Unit) -> bool:
        # Not the build's own unit, which also holds what moc has made.
        *others, last = map(str, unit.sources)
        includes = [word for source in others for word in ("-include", source)]
        command = [TIDY, "--quiet", f"--config-file={CONFIG}", last, "--", *unit.flags, *includes]
        return passes(command, unit.sources, setup)

    return check_all("clang-tidy", is_clean, units)


if __name__ == "__main__":
    sys.exit(main())
