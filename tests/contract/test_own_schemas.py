"""A game's own schema class has all of marshmallow's hooks and options, whatever short cuts `Strict` takes."""

import pytest
from marshmallow import EXCLUDE, ValidationError, validate

from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import Id, Whole


class Sled(Strict):
    seats = Whole(1, 4, required=True)


def test_its_handler_of_errors_is_called():
    class Loud(Sled):
        def handle_error(self, error, data, **options):
            raise LookupError(*error.messages)

    with pytest.raises(LookupError, match="seats"):
        Loud().load({"seats": 9})


@pytest.mark.parametrize(
    ("option", "value", "given", "loaded"),
    [("partial", True, {}, {}), ("unknown", EXCLUDE, {"seats": 1, "bells": 2}, {"seats": 1})],
)
def test_an_option_may_be_set_on_an_instance(option, value, given, loaded):
    schema = Sled()
    setattr(schema, option, value)
    assert schema.load(given) == loaded


def test_each_of_a_fields_validators_gives_its_message():
    name = Id(validate=[validate.Length(3, error="Too short."), validate.Regexp("x", error="Start with x.")])
    with pytest.raises(ValidationError) as raised:
        name.deserialize("a")
    assert raised.value.messages == ["Too short.", "Start with x."]
