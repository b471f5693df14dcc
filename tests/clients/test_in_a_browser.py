"""A page on another origin and port plays through the built module, loaded with no bundler."""

import shutil

import pytest

from tests.clients.node import BUNDLE
from tests.support.browser import hosting

PAGE = """<!doctype html><title>A plugin</title>
<script type="module">
  import * as escarmouche from "./escarmouche.js";
  Object.assign(window, escarmouche);
  window.failure = (promise) => promise.then(() => "no failure", (error) => error instanceof ProblemError
    ? error.problem : String(error));
</script>"""


@pytest.fixture
def plugin(page, server, tmp_path):
    """Runs the body of an async function in the page, with `client` and `traveller` in scope."""
    shutil.copy(BUNDLE, tmp_path)
    (tmp_path / "index.html").write_text(PAGE)
    with hosting(tmp_path) as address:
        page.goto(address.replace("127.0.0.1", "localhost"))
        yield lambda body: page.evaluate(
            f"""async (url) => {{
                const client = new Client({{ url, retries: 0 }}), traveller = client.ruleset("traveller");
                {body}
            }}""",
            server.url,
        )


def test_a_page_plays_a_game_to_its_end_while_a_spectator_follows(plugin):
    seen = plugin("""
        const { game: { id }, tokens } = await traveller.createGame({ scenario: "boarding", seed: "a", last_turn: 2 });
        const referee = traveller.game(id, tokens.referee), spectator = traveller.game(id, tokens.spectator);
        const followed = [], played = [];
        const following = spectator.follow((entry) => followed.push([entry.version, entry.operation]));
        let { game, entry } = await referee.play("start");
        played.push([entry.version, entry.operation]);
        while (game.status !== "finished") {
            const player = traveller.game(id, tokens.sides[game.waiting_for[0].side]);
            const { choices, version } = await player.choices();
            const choice = choices.find(({ operation }) => operation === "shooting/attack") ?? choices[0];
            ({ game, entry } = await player.choose(choice, { ifVersion: version }));
            played.push([entry.version, entry.operation]);
        }
        await following;
        const board = new DOMParser().parseFromString(await spectator.board(), "image/svg+xml");
        await referee.delete();
        return { played, followed, view: spectator.view, board: board.documentElement.tagName,
                 afterwards: await failure(referee.refresh()) };
    """)
    assert len(seen["played"]) > 10
    assert seen["followed"] == seen["played"]
    assert (seen["view"]["status"], seen["view"]["version"]) == ("finished", len(seen["played"]))
    assert seen["board"] == "svg"
    assert seen["afterwards"]["code"] == "not_found"


def test_a_page_reads_every_kind_of_error(plugin):
    problems = plugin("""
        const { game: { id }, tokens } = await traveller.createGame({ scenario: "boarding", seed: "errors" });
        const referee = traveller.game(id, tokens.referee);
        const { game } = await referee.play("start", {}, { idempotencyKey: "first" });
        const [{ unit, side }] = game.waiting_for;
        const idle = Object.values(game.units).find((other) => other.side !== side);
        const tooFar = { unit, path: Array(10).fill([[1, 1], [5, 14]]).flat() };
        const problems = {
            malformed: await failure(referee.play("movement/move", { unit, path: "north" })),
            unauthorized: await failure(traveller.game(id, "guess").refresh()),
            forbidden: await failure(traveller.game(id, tokens.spectator).play("finish")),
            not_found: await failure(client.request("GET", "/v1/chess")),
            not_your_turn: await failure(referee.play("actions/end-turn", { unit: idle.id })),
            version_conflict: await failure(referee.play("finish", {}, { ifVersion: 0 })),
            too_large: await failure(traveller.batch("actions/check", Array(1001).fill({ character: {} }))),
            idempotency_mismatch: await failure(referee.play("finish", {}, { idempotencyKey: "first" })),
            dice_needed: await failure(traveller.resolve("actions/check", { character: {}, dice: [] })),
            refused: await failure(referee.play("movement/move", tooFar)),
        };
        client.language = "fr";
        const french = await failure(referee.play("movement/move", tooFar));
        return { problems, french, view: await referee.refresh() };
    """)
    by_code = problems["problems"]
    assert {code: problem["code"] for code, problem in by_code.items()} == {code: code for code in by_code}
    assert by_code["malformed"]["errors"][0]["field"] == "path"
    assert by_code["dice_needed"]["next_roll"]["count"] == 2
    assert by_code["refused"]["rule"].startswith("traveller.")
    assert problems["french"]["rule"] == by_code["refused"]["rule"]
    assert problems["french"]["detail"] != by_code["refused"]["detail"]
    assert problems["view"]["version"] == 1
