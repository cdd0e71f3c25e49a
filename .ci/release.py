#!/usr/bin/env python3
"""Builds grundy for each target, and packs it into dist/ with the engine, its licence notices and a checksum."""

from __future__ import annotations

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ["README.md", "README.zh.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"]
NOTICE = re.compile("licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 79
PREFACE = """grundy includes the software below, unchanged. Each entry says where its source can be had,
as the EPL-2.0 and the MPL-2.0 ask. A text that several share is given once.

Rust's standard library: MIT OR Apache-2.0. Copyright The Rust Project Developers.
Source: https://github.com/rust-lang/rust
"""
# Debian's notices for the runtime that its cross-compiler links in.
MINGW = Path("/usr/share/doc/mingw-w64-common/copyright")
# So that the program needs no Visual C++ runtime beside it.
STATIC = 'target.x86_64-pc-windows-msvc.rustflags=["-Ctarget-feature=+crt-static"]'


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str, packages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    tree = output(
        "cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def licence_texts(crate: dict[str, Any]) -> list[str]:
    named = [path for path in Path(crate["manifest_path"]).parent.iterdir() if NOTICE.match(path.name)]
    files = sorted(file for path in named for file in [path, *path.rglob("*")] if file.is_file())
    if files:
        return [file.read_text(encoding="utf-8").strip() for file in files]
    # A few crates name their licence and leave its text out.
    if "MIT" not in re.split("/| OR ", crate["license"] or ""):
        sys.exit(f"{crate['name']} has no licence file, and is not under the MIT licence. Its notice must be found.")
    ours = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8").strip()
    holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
    return [f"MIT License\n\nCopyright (c) {holders}\n\n" + ours[ours.index("Permission") :]]


def notices(target: str, packages: list[dict[str, Any]]) -> str:
    parts = [PREFACE]
    if target.endswith("windows-gnu"):
        parts.append(f"{RULE}\nThe MinGW-w64 runtime\n\n" + MINGW.read_text(encoding="utf-8"))
    first_with: dict[str, str] = {}
    for crate in linked_crates(target, packages):
        title = f"{crate['name']} {crate['version']}"
        source = f"https://crates.io/crates/{crate['name']}/{crate['version']}"
        parts.append(f"{RULE}\n{title}: {crate['license']}\nSource: {source}")
        for text in licence_texts(crate):
            parts.append(
                f"The same text as for {first_with[text]}: {text.splitlines()[0]}" if text in first_with else text
            )
            first_with.setdefault(text, title)
    return "\n\n".join(parts) + "\n"


def build(target: str | None, flags: list[str]) -> Path:
    chosen = ["--target", target] if target else []
    command = ["cargo", "build", "--locked", "--release", "--config", STATIC, *chosen, *flags]
    messages = output(*command, "--message-format=json-render-diagnostics")
    return next(Path(made["executable"]) for made in map(json.loads, messages.splitlines()) if made.get("executable"))


def build_engine() -> Path:
    messages = map(json.loads, output("cargo", "engine", "--locked", "--message-format=json-render-diagnostics").splitlines())
    return next(Path(name) for made in messages for name in made.get("filenames", []) if name.endswith(".wasm"))


def pack(program: Path, engine: Path, target: str, dist: Path) -> Path:
    packages = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))["packages"]
    version = next(crate["version"] for crate in packages if crate["name"] == "grundy")
    name = f"grundy-{version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        shutil.copy(program, folder)
        shutil.copy(engine, folder / "grundy.wasm")
        for shipped in SHIPPED:
            copy = shutil.copytree if (ROOT / shipped).is_dir() else shutil.copy
            copy(ROOT / shipped, folder / shipped)
        (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices(target, packages), encoding="utf-8")
        kind = "zip" if "windows" in target else "gztar"
        archive = Path(shutil.make_archive(str(dist / name), kind, scratch, name))
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{checksum}  {archive.name}\n".encode())
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="a Rust target; by default, this machine's")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the archives go")
    parser.add_argument("--build-std", action="store_true", help="for a target whose standard library is not installed")
    parser.add_argument("--engine", type=Path, help="an engine that is built already; by default, one is built")
    arguments = parser.parse_args()
    try:
        host = output("rustc", "--print", "host-tuple").strip()
        engine = arguments.engine or build_engine()
        for target in arguments.targets or [host]:
            program = build(None if target == host else target, ["-Zbuild-std"] if arguments.build_std else [])
            # With no carriage return, so that a shell on Windows can use the path too.
            sys.stdout.buffer.write(f"{pack(program, engine, target, arguments.dist.resolve())}\n".encode())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
