"""The command's flags."""

from pathlib import Path

import click

BUILT_IN_ID = "warning: a built-in scenario has that id. Choose another before you put the file in a library."

library_folder = click.option(
    "--library",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own scenarios, profiles and weapons.",
)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@library_folder
def check(files: tuple[Path, ...], library: Path | None) -> None:
    """Check scenario files, or a whole library's folder, and name the line of each mistake.

    Exits with 1 if there is any.
    """
    from escarmouche.cli.check.document import Mistake, Mistakes, read_document
    from escarmouche.cli.check.files import check_scenario, check_shared, is_scenario, offer_of
    from escarmouche.cli.check.library import gathered_in, library_or_exit, read_library, warn

    shelves, found = library_or_exit(library), list[Mistake]()
    for file in files:
        with gathered_in(found):
            if file.is_dir():
                read_library(file)
            else:
                document = read_document(file)
                offer = offer_of(document)
                shelf = shelves.get(offer.ruleset.id, {})
                if is_scenario(document):
                    scenario = check_scenario(document, offer, shelf, warn)
                    if scenario["id"] in offer.ruleset.scenarios:
                        warn(str(document.mistake("id", BUILT_IN_ID)))
                else:
                    check_shared(document, offer, shelf)
            click.echo(f"{file}: no mistakes")
    if found:
        click.echo(str(Mistakes(*found)), err=True)
        raise SystemExit(1)
