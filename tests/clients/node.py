"""Node and npm, as these tests use them."""

import hashlib
import json
import subprocess

from filelock import FileLock

from tests.support.needs import ROOT, program

TYPESCRIPT = ROOT / "clients" / "typescript"
FOUNDRY = ROOT / "clients" / "foundry"
BUNDLE = TYPESCRIPT / "dist" / "escarmouche.js"
LONGEST_SECONDS = 600


def run(name, *arguments, cwd=ROOT, stdin=None):
    done = subprocess.run(
        [program(name), *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=LONGEST_SECONDS,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def npm_when_changed(package, sources, *arguments):
    """Runs npm unless it has run on these very sources. Of several test processes, one runs it and the rest wait."""
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    stamp = package / "node_modules" / f".done-{'-'.join(arguments)}"
    with FileLock(package / ".npm.lock"):
        if not stamp.exists() or stamp.read_text() != digest:
            run("npm", *arguments, cwd=package)
            stamp.write_text(digest)


def install(package):
    npm_when_changed(package, [package / "package-lock.json"], "ci", "--ignore-scripts", "--no-audit", "--no-fund")


def javascript(body, **constants):
    """What the body of an async function returns in Node. It has the client's exports and `constants` in scope."""
    script = f"""
        import {{ Client, ConnectionError, ProblemError }} from {json.dumps(BUNDLE.as_uri())};
        const {{ {", ".join(constants)} }} = {json.dumps(constants)};
        const failure = (promise) => promise.then(() => "no failure", (error) => ({{
            ...error, name: error.name, message: error.message,
        }}));
        console.log(JSON.stringify(await (async () => {{ {body} }})() ?? null));
    """
    return json.loads(run("node", "--input-type=module", stdin=script))
