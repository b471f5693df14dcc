import uuid
from concurrent.futures import ThreadPoolExecutor

from escarmouche.play.game import KEYS_REMEMBERED
from escarmouche.store.sqlite import SqliteStore
from tests.play.duel import CHECK, duel_body, orders
from tests.support.api import Api, ok, problem

KEY = {"Idempotency-Key": "first-check"}


def test_the_same_key_and_body_returns_the_first_entry_and_plays_nothing(duel):
    first = duel.play("actions/check", CHECK, "red", KEY)
    duel.play("standing-orders", orders())
    again = duel.play("actions/check", dict(reversed(CHECK.items())), "red", KEY | {"If-Match": '"1"'})
    assert again["entry"] == first["entry"]
    assert again["game"]["version"] == 3


def test_the_same_key_with_another_body_route_or_seat_is_a_mismatch(duel):
    duel.play("actions/check", CHECK, "red", KEY)
    for request in [
        ("actions/check", CHECK | {"skill": "medic"}, "red"),
        ("actions/end-turn", {"unit": "ava"}, "red"),
        ("actions/check", CHECK, "referee"),
    ]:
        problem(duel.post(*request, KEY), 422, "idempotency_mismatch")
    assert duel.view()["version"] == 2


def test_an_error_uses_up_no_key(duel):
    problem(duel.post("movement/move", {"unit": "ava", "path": [[29, 19]]}, "red", KEY), 422, "refused")
    assert duel.play("actions/check", CHECK, "red", KEY)["entry"]["version"] == 2


def test_a_cold_function_knows_the_last_256_keys(tmp_path):
    game = Api.in_process(tmp_path).game("traveller", duel_body())
    first = game.play("actions/check", CHECK, "red", KEY)["entry"]
    for number in range(KEYS_REMEMBERED - 1):
        game.play("standing-orders", orders(), headers={"Idempotency-Key": str(number), "Prefer": "return=minimal"})
    assert game.through(Api.in_process(tmp_path)).play("actions/check", CHECK, "red", KEY)["entry"] == first


def test_the_command_that_finished_the_game_can_be_retried(duel):
    assert duel.play("concede", {}, "red", KEY) == duel.play("concede", {}, "red", KEY)


def test_making_a_game_twice_with_one_key_makes_one_game(api):
    key = {"Idempotency-Key": str(uuid.uuid4())}
    first, again = (ok(api.post("/v1/traveller/games", json=duel_body(), headers=key), 201) for _ in range(2))
    assert first == again
    problem(api.post("/v1/traveller/games", json={"scenario": "bunker"}, headers=key), 422, "idempotency_mismatch")
    problem(api.post("/v1/traveller/games", json=duel_body(), headers=KEY), 400, "malformed")


def test_if_match_plays_only_on_that_version(duel):
    problem(duel.post("actions/check", CHECK, headers={"If-Match": '"0"'}), 412, "version_conflict")
    problem(duel.post("actions/check", CHECK, headers={"If-Match": "soon"}), 400, "malformed")
    assert duel.post("actions/check", CHECK, headers={"If-Match": '"1"'}).headers["ETag"] == '"2"'


class Overtaken(SqliteStore):
    """Lets a rival in between this store's read and its write, once."""

    rival = None

    def append(self, game_id, entry):
        rival, self.rival = self.rival, None
        if rival:
            rival()
        return super().append(game_id, entry)


def racing(tmp_path):
    store = Overtaken(tmp_path / "games.sqlite3")
    slow = Api.in_process(store=store).game("traveller", duel_body())
    return store, slow, slow.through(Api.in_process(tmp_path))


def test_the_loser_of_a_race_is_judged_on_the_newer_game(tmp_path):
    store, slow, fast = racing(tmp_path)
    store.rival = lambda: fast.play("standing-orders", orders())
    assert slow.play("actions/check", CHECK)["entry"]["version"] == 3
    store.rival = lambda: fast.play("actions/end-turn", {"unit": "ava"})
    problem(slow.post("actions/end-turn", {"unit": "ava"}), 409, "not_your_turn")


def test_a_retry_that_overtakes_its_first_try_is_played_once(tmp_path):
    store, slow, fast = racing(tmp_path)
    store.rival = lambda: fast.play("standing-orders", orders(), headers=KEY)
    assert slow.play("standing-orders", orders(), headers=KEY)["game"]["version"] == 2


def test_a_command_overtaken_by_its_seats_revocation_is_not_played(tmp_path):
    store, slow, fast = racing(tmp_path)
    store.rival = lambda: fast.request("DELETE", "seats/red")
    problem(slow.post("actions/check", CHECK, "red"), 401, "unauthorized")


def test_of_many_threads_that_spend_one_action_one_succeeds(duel):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: duel.post("actions/check", CHECK).status_code, range(8)))
    assert sorted(statuses) == [200, *[422] * 7]
