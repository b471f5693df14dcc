import base64
import json

import pytest

from tests.clients.node import javascript
from tests.clients.proxy import Fault, in_turn, proxying
from tests.support.api import Api, ok

MAP = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 100},
    "author": "Zoé",
    "image": "",
    "line_of_sight": [[{"x": 5, "y": 0}, {"x": 5, "y": 3}]],
}
# Takes away what React Native lacks or has only in part. Node's own `fetch` needs those, so a plainer one stands in.
LIKE_REACT_NATIVE = """
    const { request } = await import("node:http");
    const plainFetch = (url, { body, ...init }) => new Promise((resolve, reject) => {
        request(url, init, async (reply) => {
            const text = Buffer.concat(await reply.toArray()).toString(), status = reply.statusCode;
            const headers = { get: (name) => reply.headers[name.toLowerCase()] ?? null };
            resolve({ status, ok: status < 300, headers, text: async () => text });
        }).on("error", reject).end(body);
    });
    for (const name of ["crypto", "URL", "URLSearchParams", "TextDecoder", "structuredClone"]) delete globalThis[name];
    delete AbortSignal.any; delete AbortSignal.timeout; delete AbortSignal.prototype.throwIfAborted;
"""


def test_every_ruleset_is_played_through_the_same_calls(server, direct):
    versions = javascript(
        """
        const client = new Client({ url: `${url}/` }), versions = {};
        for (const { id } of await client.rulesets()) {
            const ruleset = client.ruleset(id), { scenarios } = await ruleset.catalogue();
            const made = await ruleset.createGame({ scenario: scenarios[0].id, seed: "any" });
            const game = ruleset.game(made.game.id, made.tokens.referee);
            for (let turn = 0; turn < 4; turn++) await game.choose((await game.choices()).choices[0]);
            versions[id] = [game.view.version, (await game.export()).version];
        }
        return versions;
        """,
        url=server.url,
    )
    assert versions == {ruleset["id"]: [4, 4] for ruleset in ok(direct.get("/v1/rulesets"))["rulesets"]}


def test_the_api_key_goes_only_where_it_is_needed(tmp_path):
    script = """
        const open = (apiKey) => new Client({ url, apiKey }).ruleset("traveller");
        const refused = await failure(open().createGame({ scenario: "boarding" }));
        const { game, tokens } = await open("sesame").createGame({ scenario: "boarding" });
        return [refused.code, (await open("sesame").game(game.id, tokens.referee).refresh()).status];
    """
    with proxying(Api.in_process(tmp_path, api_key="sesame")) as proxy:
        assert javascript(script, url=proxy.url) == ["unauthorized", "setup"]
    assert [seen.headers.get("x-api-key") for seen in proxy.seen] == [None, "sesame", None]


def test_an_invite_is_not_wasted_by_a_lost_reply(api):
    script = """
        const traveller = new Client({ url, retryDelayMs: 1 }).ruleset("traveller");
        const { game, invite } = await traveller.createGame({ scenario: "boarding", refereed: false });
        const { token } = await traveller.join(game.id, { invite });
        return (await traveller.game(game.id, token).refresh()).you.side;
    """
    with proxying(api, in_turn(Fault("hang_up", after_the_server=True), only="/join")) as proxy:
        assert javascript(script, url=proxy.url) == "crew"


@pytest.mark.parametrize("given", [None, "3f2b8c1e-7d4a-4e6b-9a15-c0ffee123456"])
def test_without_what_react_native_lacks_a_game_is_played_and_no_token_hangs_on_a_guessable_key(api, given):
    script = """
        const randomUUID = () => unused.pop(), unused = given ? [given] : [];
        const client = new Client({ url, fetch: plainFetch, retryDelayMs: 1, ...(given && { randomUUID }) });
        const traveller = client.ruleset("traveller"), heard = [];
        const { game: { id }, tokens } = await traveller.createGame({ scenario: "boarding" });
        const game = traveller.game(id, tokens.referee);
        await game.play("start");
        await game.play("finish");
        await game.follow((entry) => heard.push(entry.operation), { signal: new AbortController().signal });
        await traveller.importFile("map", map);
        return heard;
    """
    with proxying(api, in_turn(Fault("hang_up", after_the_server=True), only="/start")) as proxy:
        assert javascript(LIKE_REACT_NATIVE + script, url=proxy.url, given=given, map=MAP) == ["start", "finish"]
    assert proxy.seen[0].headers.get("idempotency-key") == given


@pytest.mark.parametrize(
    ("encoding", "as_given"),
    [
        ("utf-8", "bytes.toString()"),
        ("utf-8", "JSON.parse(bytes)"),
        ("utf-8-sig", "new Blob([bytes])"),
        ("cp1252", "new Uint8Array(bytes).buffer"),
        ("utf-16", "bytes"),
        ("utf-16-be", "Buffer.concat([Buffer.alloc(3), bytes]).subarray(3)"),
    ],
)
def test_a_maps_picture_stays_at_home(api, tmp_path, encoding, as_given):
    def saved(image):
        return json.dumps(MAP | {"image": image}, indent=1, ensure_ascii=False).encode(encoding)

    file = tmp_path / "cellar.dd2vtt"
    file.write_bytes(saved(base64.b64encode(bytes(range(256)) * 14_000).decode()))
    assert file.stat().st_size > 4 * 2**20
    script = f"""
        const bytes = (await import("node:fs")).readFileSync(file);
        return new Client({{ url }}).ruleset("traveller").importFile("map", {as_given}, {{ query: {{ cell: 2 }} }});
    """
    with proxying(api) as proxy:
        table = javascript(script, url=proxy.url, file=str(file))["table"]
    assert (table["width"], table["walls"][0]["to"]) == (20, [10, 6])
    assert proxy.seen[0].body == saved("") or json.loads(proxy.seen[0].body) == MAP
