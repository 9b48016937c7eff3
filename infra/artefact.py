"""Builds the zip of the functions' code, from the lock file and without Docker."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from meyer_server.cli.failure import CommandFailed

ROOT: Final = Path(__file__).parent.parent

_SOURCES: Final = ["functions/meyer_server", "sdk/meyer_sdk"]
_UNUSED_SOURCES: Final = [
    "meyer_server/arena",
    "meyer_server/cli",
    "meyer_server/copying",
    "meyer_server/local",
    "meyer_server/testing.py",
    "meyer_sdk/_client",
    "meyer_sdk/_verify",
]
_UNUSED_PACKAGES: Final = [
    "awscrt",
    "beautifulsoup4",
    "httptools",
    "httpx",
    "tqdm",
    "uvicorn",
    "websockets",
]
# How the paths of Web Push's packages, and of those that they need, begin.
_ENCRYPTION: Final = ("cryptography", "http_ece", "py_vapid", "cffi", "_cffi_backend", "pycparser")
# botocore describes some 400 services, and they would be most of the zip.
_AWS_SERVICES: Final = {
    *("apigatewaymanagementapi", "dynamodb", "scheduler", "sqs"),
    *("apigatewayv2", "cloudwatch", "lambda", "sns"),  # For the brake.
}


@dataclass(frozen=True)
class Target:
    """The Python and the platform to build for, as uv names them. The default is this machine."""

    python: str
    platform: str | None = None


LAMBDA: Final = Target("3.13", "aarch64-manylinux_2_34")
THIS_MACHINE: Final = Target(sys.executable)


def build(zip_file: Path, target: Target = LAMBDA) -> None:
    """Builds the zip reproducibly, so that deploying the same sources again changes nothing."""
    with TemporaryDirectory() as scratch:
        code = Path(scratch)
        _install_packages(code, target)
        for source in _SOURCES:
            stale = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / source, code / Path(source).name, ignore=stale)
        _drop_unused(code)
        _compile(code, target)
        _zip(code, zip_file)


def without_encryption(zip_file: Path) -> bytes:
    """The zip for every function but the pusher, so that no other cold start has to fetch that."""
    smaller = BytesIO()
    with ZipFile(zip_file) as whole, ZipFile(smaller, "w") as archive:
        for entry in whole.infolist():
            if not entry.filename.startswith(_ENCRYPTION):
                archive.writestr(entry, whole.read(entry))
    return smaller.getvalue()


def _install_packages(code: Path, target: Target) -> None:
    pruned = (f"--prune={package}" for package in _UNUSED_PACKAGES)
    locked = _uv("export", "--frozen", "--no-dev", "--no-emit-workspace", *pruned)
    platform = [f"--python-platform={target.platform}"] if target.platform else []
    exactly = ["--no-deps", "--require-hashes", "--requirements=-"]
    # http-ece has no wheel. It is pure Python, so one that is built here suits any platform.
    wheels = ["--only-binary=:all:", "--no-binary=http-ece"]
    into = [f"--target={code}", f"--python={target.python}", *platform]
    _uv("pip", "install", *exactly, *wheels, *into, stdin=locked)


def _drop_unused(code: Path) -> None:
    services = (path for path in (code / "botocore/data").iterdir() if path.is_dir())
    for path in [
        *(code / source for source in _UNUSED_SOURCES),
        *(service for service in services if service.name not in _AWS_SERVICES),
        code / "bin",
    ]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _compile(code: Path, target: Target) -> None:
    """Precompiles, as Lambda cannot cache bytecode. Unchecked, as the zip changes file times.

    uv downloads the target's Python for this, if that is not on the `PATH`.
    """
    python = ["run", "--no-project", "--isolated", f"--python={target.python}", "python"]
    how = ["-q", "--invalidation-mode=unchecked-hash", "-s", str(code), "-p", "/var/task"]
    _uv(*python, "-m", "compileall", *how, str(code))


def _zip(code: Path, zip_file: Path) -> None:
    with ZipFile(zip_file, "w") as archive:
        for path in sorted(filter(Path.is_file, code.rglob("*"))):
            entry = ZipInfo(path.relative_to(code).as_posix())
            entry.external_attr = 0o100644 << 16  # Lambda reads it as another user.
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)


def _uv(*arguments: str, stdin: str = "") -> str:
    uv = shutil.which("uv") or ROOT / ".tools/uv/bin/uv"
    done = subprocess.run([uv, *arguments], cwd=ROOT, input=stdin, capture_output=True, text=True)
    if done.returncode:
        raise CommandFailed(f"The build failed in `uv {arguments[0]}`:\n{done.stdout}{done.stderr}")
    return done.stdout
