import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import ROOT, program

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_first_shot_and_the_first_game_run_as_written(server, tmp_path):
    program("curl")
    readme = (ROOT / "README.md").read_text()
    script = "\n".join(re.findall(r"```sh\n(.*?)```", readme, re.DOTALL))
    script = script.replace("http://127.0.0.1:8000", server.url).replace("python3 run.py", "escarmouche")
    strict = 'set -e; curl() { command curl --fail --show-error "$@"; echo; }\n'
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    ran = subprocess.run(
        [program("bash"), "-c", strict + script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    assert f"`{json.loads(ran.stdout.splitlines()[0])['summary']}`" in readme
    assert "dice come from the secret" in ran.stdout
    assert (tmp_path / "board.svg").read_text().startswith("<svg")


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor
