#!/usr/bin/env python3
"""Runs the tools on each kind of input at growing sizes, up to its limit and past it, with memory and time capped.

usage: limits.py BIN_DIR [WORD...]

Prints the CPU time and peak memory of each run, for the inputs whose names hold one of the words. Exits with 1 if a
tool crashes, reaches a cap, or takes an input that is past its limit. Needs Linux.
"""

import hashlib
import json
import multiprocessing
import os
import random
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
MEMORY_CAP = 2048 * MIB
SECONDS_CAP = 60

# Writes an input of the given size into the current folder, which holds a copy of the demo game as `game`.
Maker = Callable[[int], None]


def table_entry(offset: int, size: int, name: str = "") -> bytes:
    key = b"32768GLB"
    stored = [key[1]]
    for index, byte in enumerate(struct.pack("<III16s", 0, offset, size, name.encode())):
        stored.append((byte + key[(index + 1) % len(key)] + stored[-1]) % 256)
    return bytes(stored[1:])


def write_archive(game: str, names: list[str], size: int, overlap: bool = False) -> None:
    start = 28 * (len(names) + 1)
    with open(f"{game}/FILE0004.GLB", "wb") as file:
        file.write(table_entry(len(names), 0))
        file.writelines(table_entry(start + (0 if overlap else at * size), size, name) for at, name in enumerate(names))
        file.truncate(start + size * (1 if overlap else len(names)))


def write_filled(name: str, size: int, head: bytes, unit: bytes, tail: bytes = b"") -> None:
    """As many units as fit, and blanks for the rest."""
    count = (size - len(head) - len(tail)) // len(unit)
    Path(name).write_bytes((head + unit * count + tail).ljust(size))


def actors(count: int) -> None:
    level = json.loads(Path("../map.json").read_text())
    models = level["sprites"]
    level["sprites"] = [
        models[at % len(models)] | {"link": 1 if at % 4 == 3 or at == count - 1 else 0, "y": 139 - at * 139 // count}
        for at in range(count)
    ]
    Path("in.json").write_text(json.dumps(level))


def actors_in_one_group(count: int) -> None:
    level = json.loads(Path("../map.json").read_text())
    level["sprites"] = [level["sprites"][0] | {"link": int(at == count - 1)} for at in range(count)]
    Path("in.json").write_text(json.dumps(level))


def actors_on_one_cell(count: int) -> None:
    level = json.loads(Path("../map.json").read_text())
    level["sprites"] = [level["sprites"][0] | {"link": 1}] * count
    Path("in.json").write_text(json.dumps(level))


def items(count: int) -> None:
    names = [f"P{at}_DAT" if at % 3 == 0 else "" for at in range(count)]
    write_archive("game", names, 1000)
    shutil.copytree("game", "fewer")
    write_archive("fewer", names[:500] + names[501:], 1000)


def items_of_one_name(count: int) -> None:
    write_archive("game", ["SAME_PIC"] * count, 10)
    shutil.copytree("game", "fewer")
    write_archive("fewer", ["SAME_PIC"] * (count // 2), 11)


def archive_bytes(size: int) -> None:
    write_archive("game", ["BIG_DAT"], size - 2 * 28)
    Path("in.bin").write_bytes(b"x")


def overlapping_bytes(size: int) -> None:
    write_archive("game", [""] * -(-size // MIB), MIB, overlap=True)


def json_numbers(size: int) -> None:
    write_filled("in.json", size, b'{"remark": [', b"0,", b"0]," + Path("../map.json").read_bytes()[1:])


def json_keys(size: int) -> None:
    keys = b"".join(b'"%07d":0,' % (size // 12 - at) for at in range(size // 12 - 20000))
    write_filled("in.json", size, b"{" + keys, b" ", Path("../map.json").read_bytes()[1:])


def json_depth(depth: int) -> None:
    nest = b"[" * (depth - 1) + b"]" * (depth - 1)
    Path("in.json").write_bytes(b'{"remark": %s,' % nest + Path("../map.json").read_bytes()[1:])


def text_lines(size: int) -> None:
    write_archive("game", ["LONG_TXT"], 10)
    write_filled("in.txt", size, b"", "caf\u00e9\u00a0noir\r\n".encode())


def csv_lines(size: int) -> None:
    write_filled("in.csv", size, b"index,bonus\r\n0,5\r\n", b",\r\n")


def csv_cells(size: int) -> None:
    write_filled("in.csv", size, b"index,bonus\n0,5", b",", b"\n")


def mod_edits(size: int) -> None:
    digest = hashlib.sha256(Path("../map.bin").read_bytes()).hexdigest().encode()
    edit = b'{"r":1,"c":1,"value":{"flats":1,"fgame":0}}'
    head = b'{"format":"rapmod","version":1,"requires":{"MAP1G1_MAP":"sha256:%s"},"maps":{"MAP1G1_MAP":{"tiles":['
    write_filled("in.rapmod", size, head % digest, edit + b",", edit + b"]}}}")


def image_side(side: int) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    noise = random.Random(1)
    rows = zlib.compress(b"".join(b"\0" + noise.randbytes(3 * side) for _ in range(side)), 0)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    Path("in.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", rows) + chunk(b"IEND", b""))


def midi_bytes(size: int) -> None:
    head = b"MThd" + struct.pack(">IHHH", 6, 0, 1, 96) + b"MTrk" + struct.pack(">I", size - 22)
    write_filled("in.mid", size, head + b"\0\x90\x3c\x40", b"\1\x3c\0\0\x3c\x40", b"\0\xff\x2f\0")


def wav_bytes(size: int) -> None:
    head = struct.pack("<4sI8sIHHIIHH", b"RIFF", size - 8, b"WAVEfmt ", 16, 1, 1, 44100, 44100, 1, 8)
    write_filled("in.wav", size, head + b"data" + struct.pack("<I", size - 44), b"\x10\x80\xf0\x80")


def mapa_bytes(size: int) -> None:
    head = struct.pack(">4I6f3I", 0xDEADD00D, 2, 0, 0, 0, 0, 0, 1, 1, 1, (size - 52) // 80, 0, 0)
    door = struct.pack(">3Ii12f4i", 0, 0, 7, -1, 1, 0, 0, 5, 0, 1, 0, 5, 0, 0, 1, 5, -1, -1, -1, -1)
    write_filled("in.mapa", size, head, door)


def tenth_and_all(mebibytes: int) -> list[int]:
    return [mebibytes * MIB // 10, mebibytes * MIB]


MAP_COMMANDS = [
    "import game map1g1 in.json",
    "export game map1g1 out.json",
    "check game map1g1",
    "stats game map1g1",
    "render game map1g1 --out out",
    "diff ../demo game",
    "mod make ../demo game out.rapmod",
    "mod apply ../demo out.rapmod --out modded",
    "check game map1g1 --fix",
]
ITEM_COMMANDS = ["list game", "verify game", "check game", "extract game --out out", "diff fewer game"]

# Each input, its sizes up to the limit, and what is run on it. The first command also gets one past the limit.
INPUTS: list[tuple[Maker, list[int], list[str]]] = [
    (actors, [400, 4000, 20000], MAP_COMMANDS),
    (actors_in_one_group, [400, 4000, 20000], MAP_COMMANDS),
    (actors_on_one_cell, [400, 4000, 20000], MAP_COMMANDS),
    (items, [2000, 20000, 65535], ITEM_COMMANDS),
    (items_of_one_name, [2000, 20000, 65535], ITEM_COMMANDS),
    (archive_bytes, tenth_and_all(256), ["verify game", "import game BIG_DAT in.bin"]),
    (overlapping_bytes, tenth_and_all(512), ["verify game"]),
    (json_numbers, tenth_and_all(32), ["import game map1g1 in.json"]),
    (json_keys, tenth_and_all(32), ["import game map1g1 in.json"]),
    (json_depth, [64], ["import game map1g1 in.json"]),
    (text_lines, tenth_and_all(32), ["import game LONG_TXT in.txt"]),
    (csv_lines, tenth_and_all(32), ["import game FLATSG1_ITM in.csv"]),
    (csv_cells, tenth_and_all(32), ["import game FLATSG1_ITM in.csv"]),
    (mod_edits, tenth_and_all(32), ["mod apply game in.rapmod"]),
    (image_side, [1295, 4096], ["import game LPLAYER_PIC in.png"]),
    (midi_bytes, tenth_and_all(64), ["import game RAP1_MUS in.mid"]),
    (wav_bytes, tenth_and_all(64), ["import game GUN_FX in.wav"]),
    (mapa_bytes, tenth_and_all(64), ["info in.mapa", "convert in.mapa out.json", "convert in.mapa out.svg"]),
]


def apply_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def measure(tool: Path, command: str, label: str, is_past_limit: bool) -> bool:
    """Prints a line of the table, and says whether the tool behaved."""
    with subprocess.Popen(
        [tool, *command.split()], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, preexec_fn=apply_caps
    ) as process:
        assert process.stderr is not None
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    code = os.waitstatus_to_exitcode(status)
    behaved = code in ((2,) if is_past_limit else (0, 1, 2)) and "not enough memory" not in message
    print(
        f"{label:28} {command[:28]:28} {usage.ru_utime + usage.ru_stime:6.2f} s {usage.ru_maxrss // 1024:5} MiB",
        f" exit {code}{'' if behaved else ' FAILED'} {message.strip() if code == 2 else ''}",
        flush=True,
    )
    return behaved


def try_input(tool: Path, make: Maker, size: int, commands: list[str], is_past_limit: bool) -> bool:
    shutil.copytree("demo", "run/game")
    os.chdir("run")
    # In a process of its own, because a child's peak memory starts at its parent's size.
    maker = multiprocessing.get_context("fork").Process(target=make, args=(size,))
    maker.start()
    maker.join()
    results = [measure(tool, command, f"{make.__name__} {size}", is_past_limit) for command in commands]
    os.chdir("..")
    shutil.rmtree("run")
    return maker.exitcode == 0 and all(results)


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    programs = Path(sys.argv[1]).resolve()
    results: list[bool] = []
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for command in ("demo demo", "export demo map1g1 map.json", "export demo map1g1 map.bin"):
            subprocess.run([programs / "raptor-tool", *command.split()], check=True, stdout=subprocess.DEVNULL)
        for make, sizes, commands in INPUTS:
            if any(word in make.__name__ for word in sys.argv[2:] or [""]):
                tool = programs / ("mapa-tool" if make is mapa_bytes else "raptor-tool")
                results += [try_input(tool, make, size, commands, False) for size in sizes]
                results.append(try_input(tool, make, sizes[-1] + 1, commands[:1], True))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
