"""Finding AWS's runtime client and its emulator."""

import importlib.metadata
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from infra.project import BUILD, InfraError

EMULATOR = "aws-lambda-rie"
EMULATOR_PACKAGE = "aws-lambda-runtime-interface-emulator"
FETCHED = BUILD / "tools" / EMULATOR
INSTALLERS = ("micromamba", "mamba", "conda")
RUNTIME_CLIENT = ("awslambdaric", "simplejson", "snapshot-restore-py")  # with what it needs


class Missing(InfraError):
    pass


def emulator() -> Path:
    """From the PATH, or else fetched once from conda-forge."""
    if sys.platform != "linux":
        raise Missing("AWS's Lambda runtime runs on Linux only. Elsewhere use WSL, or `python3 run.py serve`.")
    if on_path := shutil.which(EMULATOR):
        return Path(on_path)
    if not FETCHED.exists():
        _fetch()
    return FETCHED


def _fetch() -> None:
    if not (installer := next(filter(None, map(shutil.which, INSTALLERS)), None)):
        raise Missing(
            f"AWS's runtime interface emulator is missing. Put `{EMULATOR}` on the PATH "
            f"(https://github.com/aws/{EMULATOR_PACKAGE}), or install micromamba, mamba or conda to have it fetched."
        )
    print(f"Fetching {EMULATOR_PACKAGE} from conda-forge (once)...", file=sys.stderr, flush=True)
    FETCHED.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FETCHED.parent) as scratch:
        prefix = Path(scratch) / "prefix"
        source = ["--override-channels", "--channel", "conda-forge", f"{EMULATOR_PACKAGE}>=1.34"]
        done = subprocess.run([installer, "create", "-y", "-q", "-p", prefix, *source], capture_output=True, text=True)
        if done.returncode:
            raise Missing(f"{installer} could not fetch {EMULATOR_PACKAGE}:\n{done.stderr.strip()}")
        (prefix / "bin" / EMULATOR).replace(FETCHED)


def link_runtime_client(folder: Path) -> None:
    """Into a folder of its own, so that a function sees nothing else of this Python's packages."""
    for name in RUNTIME_CLIENT:
        try:
            package = importlib.metadata.distribution(name)
        except importlib.metadata.PackageNotFoundError as error:
            raise Missing(f"The Python package {name} is missing: `python3 run.py infra` installs it.") from error
        for top in {file.parts[0] for file in package.files or ()} - {"..", "__pycache__"}:
            (folder / top).symlink_to(str(package.locate_file(top)))
