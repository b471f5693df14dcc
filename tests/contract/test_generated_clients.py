"""OpenAPI Generator, as it comes, makes typed mobile clients from `openapi.yaml`."""

import re
import subprocess
from importlib.resources import files

import pytest

from tests.contract.document import DOCUMENT, OPERATIONS, PATH
from tests.support.needs import program

# The suffix of a language's files, how it declares a member, and its words for a value of no known type.
LANGUAGES = {
    "dart-dio": ("dart", r"^  (?P<type>\S.*) get (?P<name>\w+);", r"\b(JsonObject|Object|dynamic)\b"),
    "kotlin": ("kt", r"^    val (?P<name>\S+): (?P<type>[^=\n]+)", r"\bAny\b"),
    "swift6": ("swift", r"^    public var (?P<name>\S+): (?P<type>[^=\n]+)", r"\b(Any|AnyCodable|JSONValue)\b"),
}
DART_SENDS_NO_FILES = "AbstractDartCodegen - The media-type 'application/octet-stream'"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stock_generator_makes_a_client_with_nothing_untyped_but_meta_and_the_body_of_a_choice(tmp_path, language):
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    only_code = "apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"
    java = [program("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", str(jar)]
    flags = ["-i", str(PATH), "-g", language, "-o", str(tmp_path), "--global-property", only_code]
    run = subprocess.run([*java, "generate", *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert run.returncode == 0, run.stdout[-2_000:]
    complaints = re.findall(r"^\[main\] (?:ERROR|WARN).*", run.stdout, re.MULTILINE)
    assert [line for line in complaints if DART_SENDS_NO_FILES not in line] == []

    suffix, member, untyped = LANGUAGES[language]
    sources = {path: path.read_text(encoding="utf-8") for path in tmp_path.rglob(f"*.{suffix}")}
    models = {path.stem: text for path, text in sources.items() if path.parent.name.lower() in ("model", "models")}
    made = {model.lower().replace("_", "") for model in models}
    assert [name for name in DOCUMENT["components"]["schemas"] if name.lower() not in made] == []
    loose = {
        f"{model.lower()}.{found['name']}"
        for model, text in models.items()
        for found in re.finditer(member, text, re.MULTILINE)
        if re.search(untyped, found["type"])
    }
    assert {name for name in loose if not name.endswith(".meta")} == {"choice.body"}
    methods = set(re.findall(r"(\w+)\(", "".join(sources.values())))
    assert {operation["operationId"] for operation in OPERATIONS.values()} <= methods
