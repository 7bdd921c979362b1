"""The platforms in docs/install.md: where every dependency has a wheel. Needs uv and a package index.

python -m benchmarks.install
"""

import os
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Each with uv's name for it, and for a Mac its version. The documented oldest systems, and one older than each.
PLATFORMS = {
    "Windows, x64": ("x86_64-pc-windows-msvc", ""),
    "Windows, Arm": ("aarch64-pc-windows-msvc", ""),
    "macOS 14, Apple silicon": ("aarch64-apple-darwin", "14.0"),
    "macOS 13, Apple silicon": ("aarch64-apple-darwin", "13.0"),
    "macOS 14, Intel": ("x86_64-apple-darwin", "14.0"),
    "macOS 13, Intel": ("x86_64-apple-darwin", "13.0"),
    "Linux x86-64, glibc 2.28": ("x86_64-manylinux_2_28", ""),
    "Linux x86-64, glibc 2.17": ("x86_64-manylinux_2_17", ""),
    "Linux arm64, glibc 2.35": ("aarch64-manylinux_2_35", ""),
    "Linux arm64, glibc 2.34": ("aarch64-manylinux_2_34", ""),
}


def resolves(platform: str, macos: str, python: str, *options: str) -> bool:
    command = ["uv", "pip", "compile", PROJECT, "--only-binary", ":all:", "--python-platform", platform]
    command += ["--python-version", python, *options]
    environment = os.environ | ({"MACOSX_DEPLOYMENT_TARGET": macos} if macos else {})
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if result.returncode and "No solution found" not in result.stderr:
        raise SystemExit(result.stderr)
    return not result.returncode


def main() -> None:
    print(f"{'Platform':28}{'Base install':24}With [train]")
    for name, target in PLATFORMS.items():
        base = [python for python in PYTHONS if resolves(*target, python)]
        train = [python for python in base if resolves(*target, python, "--extra", "train")]
        print(f"{name:28}{' '.join(base) or 'none':24}{' '.join(train) or 'none'}", flush=True)


if __name__ == "__main__":
    main()
