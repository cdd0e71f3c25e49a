#!/usr/bin/env python3
"""Unpacks a release archive, and uses its program in an empty folder as a student would.

A Windows archive is run by Wine, unless this is Windows. It needs a C++ compiler and Python for that system on the PATH.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# A space, Chinese and an accent, as a student's home folder may have.
HOME = "我的 café"
PATIENCE_SECONDS = 120


def expect(is_so: bool, seen: object) -> None:
    if not is_so:
        raise AssertionError(seen)


class Grundy:
    def __init__(self, program: Path) -> None:
        self.is_windows = program.suffix == ".exe"
        self.runner = ["wine"] if self.is_windows and sys.platform != "win32" else []
        self.program = str(program)

    def run(self, *words: str, code: int = 0, stdin: bytes = b"") -> str:
        ran = subprocess.run([*self.runner, self.program, *words], input=stdin, capture_output=True, check=False)
        said = (ran.stdout + (ran.stderr if code == 2 else b"")).decode()
        expect(ran.returncode == code, f"{words}: exit code {ran.returncode}\n{said}\n{ran.stderr.decode()}")
        return said

    def json(self, *words: str, code: int = 0) -> dict[str, Any]:
        return dict(json.loads(self.run("--format", "json", *words, code=code)))

    def through_shell(self, line: str) -> str:
        """Runs a command that grundy has printed, as if it were pasted."""
        folder = str(Path(self.program).parent)
        if not self.is_windows:
            paths = {**os.environ, "PATH": folder + os.pathsep + os.environ["PATH"]}
            return subprocess.run(["sh", "-c", line], env=paths, capture_output=True, check=False).stdout.decode()
        Path("pasted.bat").write_text(f"@set PATH={folder};%PATH%\n@{line}\n", encoding="ascii")
        return subprocess.run(
            [*self.runner, "cmd", "/c", "pasted.bat"], capture_output=True, check=False
        ).stdout.decode()


def unpack(archive: Path, folder: Path) -> Path:
    checksum, name = Path(f"{archive}.sha256").read_text(encoding="utf-8").split()
    expect((checksum, name) == (hashlib.sha256(archive.read_bytes()).hexdigest(), archive.name), checksum)
    shutil.unpack_archive(archive, folder)
    (inside,) = folder.iterdir()
    notices = (inside / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    for wanted in ["Eclipse Public License", "Mozilla Public License", "crates/graphviz-pure-layout/", "crates/petgraph/"]:
        expect(wanted in notices, wanted)
    (program,) = (path for path in inside.glob("grundy*") if path.suffix != ".wasm")
    return program


def lessons(grundy: Grundy) -> None:
    grundy.run("check")
    for lang in ["en", "zh"]:
        for source in sorted((ROOT / "lessons" / lang).glob("*.md")):
            if source.stem != "template":
                expect("grundy quiz" in grundy.run("learn", source.stem, "--lang", lang), source)


def exports(grundy: Grundy) -> None:
    for _again in range(2):
        grundy.run("export", "nim", "--lang", "zh", "-o", "尼姆.html")
    expect("<svg" in Path("尼姆.html").read_text(encoding="utf-8"), "no picture in the page")
    expect("window.grundyEngine =" in Path("尼姆.html").read_text(encoding="utf-8"), "no engine in the page")
    grundy.run("trace", "nim", "1", "2", "--frames", "frames")
    expect(len(list(Path("frames").glob("*.svg"))) > 3, "too few frames")
    Path("in.txt").write_bytes("2 1 1\r\n2 1 2\r\n".encode("utf-16"))
    grundy.run("judge", "nim", "in.txt", "-o", "IN.TXT" if grundy.is_windows else "in.txt", code=2)
    expect(grundy.run("judge", "nim", "in.txt") == "No\nYes\n", "the input was not kept")
    expect(not list(Path().glob(".grundy-*")), "a draft is left")


def own_files(grundy: Grundy) -> None:
    Path("sub").mkdir()
    Path("sub/g.txt").write_bytes("起点 终点\r\n".encode("gbk"))
    cell = "solve graph:sub\\g.txt 起点\nexpect grundy = 1"
    Path("mine.md").write_text(f"# Mine\n```grundy\n{cell}\n```\n", encoding="utf-8", newline="\r\n")
    grundy.run("check", "mine.md")
    grundy.run("new", "mine.py")
    expect(grundy.json("solve", "mine.py", "5")["grundy"] is not None, "no value from Python")
    deep = grundy.json("solve", "subtraction:1", "100001", "--method", "search")
    expect(deep["outcome"] == "win", deep)


def stress(grundy: Grundy) -> None:
    for code, name in [("cpp", "my main.cpp"), ("python", "my main.py")]:
        right = grundy.run("solution", "nim", "--code", code)
        Path(name).write_text(right, encoding="utf-8")
        expect(grundy.json("stress", "nim", name)["verdict"] == "pass", name)
        Path(name).write_text(right.replace("^", "|"), encoding="utf-8")
        found = grundy.json("stress", "nim", name, "--time", "60", code=1)
        expect((found["verdict"], found["input"]) == ("wrong-answer", "2 1 1\n"), found)
        expect("Wrong answer" in grundy.through_shell(found["repeat"]), found["repeat"])
    source = "int a[2]; int f(int* p, int n) { a[n % 2] = n; return n ? f(p, n - 1) : 0; } int main() { f(a, 2); }"
    Path("my calls.cpp").write_text(source, encoding="utf-8")
    nodes = grundy.json("tree", "my calls.cpp")["nodes"]
    expect([node["position"] for node in nodes] == ["f([0, 0], 2)", "f([2, 0], 1)", "f([2, 1], 0)"], str(nodes))
    Path("hangs.cpp").write_text("int main() { for (volatile int i = 0;;) i = 1; }", encoding="utf-8")
    found = grundy.json("stress", "nim", "hangs.cpp", "--replay", "1 1", code=1)
    expect(found["verdict"] == "timeout", found)


def on_a_terminal(grundy: Grundy, words: list[str], text: str, keys: str) -> None:
    """Waits for the text, and then presses the keys until the program ends. Wine drops those that come too early."""
    if sys.platform != "win32":
        import fcntl
        import pty
        import select
        import struct
        import termios

        child, terminal = pty.fork()
        if child == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            command = [*grundy.runner, grundy.program, *words]
            os.execvpe(command[0], command, {**os.environ, "TERM": "xterm"})
        deadline = time.monotonic() + PATIENCE_SECONDS

        def more() -> bytes:
            expect(time.monotonic() < deadline, f"{words}: still waiting, after {shown!r}")
            try:
                return os.read(terminal, 4096) if select.select([terminal], [], [], 0.1)[0] else b""
            except OSError:
                return b""

        shown = b""
        while text.encode() not in shown:
            shown += more()
        while (ended := os.waitpid(child, os.WNOHANG))[0] == 0:
            with contextlib.suppress(OSError):
                os.write(terminal, keys.encode())
            time.sleep(0.2)
            shown += more()
        expect(ended[1] == 0, shown)


def progress(grundy: Grundy) -> None:
    stored = Path(os.environ["GRUNDY_HOME"], "progress.json")
    stored.parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/progress-1.json", stored)
    rows = json.loads(grundy.run("progress", "--format", "json"))
    expect([row["lesson"] for row in rows if row["right"]] == ["nim"], rows)
    # Python has no pseudo-terminal on Windows itself.
    if sys.platform != "win32":
        for page, flags, text in [(3, [], "┃"), (4, ["--plain"], "Enter")]:
            on_a_terminal(grundy, ["learn", "mex", "--page", str(page), *flags], text, "q\r" if flags else "q")
            kept = json.loads(stored.read_text(encoding="utf-8"))
            expect((kept["last"], kept["lessons"]["mex"]["page"]) == ("mex", page - 1), kept)
            expect(kept["lessons"]["nim"]["edits"] != {}, kept)


def main() -> None:
    (archive,) = (Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        grundy = Grundy(unpack(archive, Path(scratch, "program")))
        Path(scratch, HOME).mkdir()
        os.chdir(Path(scratch, HOME))
        os.environ.update(GRUNDY_HOME="home", LANGUAGE="en")
        try:
            for check in [lessons, exports, own_files, stress, progress]:
                started = time.monotonic()
                check(grundy)
                print(f"{check.__name__}: ok, {time.monotonic() - started:.0f} s", flush=True)
        finally:
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
