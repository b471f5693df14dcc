"""Where things are, and how these tools fail."""

from pathlib import Path
from typing import Any

import click
import yaml

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"

Json = dict[str, Any]


class InfraError(click.ClickException):
    """Its message says what to do about it."""


def read_yaml(path: Path) -> Json:
    document: Json = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return document
