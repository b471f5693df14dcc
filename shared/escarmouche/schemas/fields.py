"""Strict fields. marshmallow's own would take "7" for a number and "yes" for true."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from marshmallow import ValidationError, fields, missing, validate

from escarmouche.rules.core import shapes
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.lengths import DECIMALS
from escarmouche.schemas.base import Faults, LazySchema

ID_PATTERN = shapes.ID_PATTERN
FARTHEST = shapes.FARTHEST
META_DEPTH = 32


def _with_description(about: str | None, options: dict[str, Any]) -> dict[str, Any]:
    return {**options, "metadata": {**options.get("metadata", {}), "description": about}} if about else options


class _Direct(fields.Field[Any]):
    """A value goes straight to its checks. marshmallow would first build a chain of them, anew for each value."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._has_hooks = "pre_load" in options or "post_load" in options

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kwargs: Any) -> Any:
        if value is None or value is missing or self._has_hooks:
            return super().deserialize(value, attr, data, **kwargs)
        loaded = self._deserialize(value, attr, data, **kwargs)
        if self.validators:
            self._validate(loaded)
        return loaded

    def _validate(self, value: Any) -> None:
        if len(self.validators) == 1:
            self.validators[0](value)
        else:
            super()._validate(value)  # It gives the message of every check that fails.


class Whole(_Direct, fields.Integer):
    def __init__(self, least: int, most: int, about: str | None = None, **options: Any) -> None:
        super().__init__(validate=validate.Range(least, most), **_with_description(about, options))
        self._as_given = range(0) if self._has_hooks else range(least, most + 1)

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kwargs: Any) -> Any:
        """A body may hold two million dice, so a good number skips even its check of range."""
        if type(value) is float and value.is_integer():
            value = int(value)
        if type(value) is int and value in self._as_given:
            return value
        return super().deserialize(value, attr, data, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if type(value) is int:
            return value
        raise ValidationError("Must be a whole number.")


class Real(_Direct, fields.Float):
    def __init__(self, least: float, most: float, about: str | None = None, **options: Any) -> None:
        super().__init__(validate=validate.Range(least, most), **_with_description(about, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        if type(value) not in (int, float):
            raise ValidationError("Must be a number.")
        return value  # type: ignore[no-any-return]  # A huge int must meet its bounds before float() meets it.


class Flag(_Direct, fields.Boolean):
    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(**_with_description(about, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if type(value) is not bool:
            raise ValidationError("Must be true or false.")
        return value


class Label(_Direct, fields.String):
    def __init__(self, about: str | None = None, longest: int = 100, **options: Any) -> None:
        super().__init__(validate=validate.Length(1, longest), **_with_description(about, options))


class Matching(_Direct, fields.String):
    def __init__(self, pattern: str, hint: str, about: str | None = None, **options: Any) -> None:
        super().__init__(**_with_description(about, {"metadata": {"pattern": f"^{pattern}$"}, **options}))
        self._pattern, self._hint = re.compile(pattern), hint

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        if type(value) is not str or not self._pattern.fullmatch(value):
            raise ValidationError(self._hint)
        return value


class Id(Matching):
    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(ID_PATTERN, shapes.AN_ID.hint, about, **options)


class Written(_Direct, fields.String):
    """Text in a notation of a game's own. `read` raises `ValueError` with the message."""

    def __init__(self, read: Callable[[Any], str], pattern: str, about: str | None = None, **options: Any) -> None:
        super().__init__(**_with_description(about, {"metadata": {"pattern": f"^{pattern}$"}, **options}))
        self._read = read

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        try:
            return self._read(value)
        except ValueError as error:
            raise ValidationError(str(error)) from error


class OneOf(_Direct, fields.String):
    def __init__(self, names: Iterable[str], about: str | None = None, **options: Any) -> None:
        super().__init__(validate=validate.OneOf([str(name) for name in names]), **_with_description(about, options))


class OneOfOrOwn(OneOf):
    """A built-in name, or the id of something of the game's own. Only the rules can tell, so any id passes here."""

    def _validate(self, value: Any) -> None:
        if not re.fullmatch(ID_PATTERN, value):
            super()._validate(value)


class Many(_Direct, fields.List[Any]):
    """A list whose length is checked before its items. With `counts`, `most` is a stated limit on those things.

    `in_all` is a stated limit on the items' own lists together: their key, the most, and what they count."""

    def __init__(
        self,
        item: fields.Field[Any],
        most: int,
        about: str | None = None,
        least: int = 0,
        counts: str | None = None,
        in_all: tuple[str, int, str] | None = None,
        **options: Any,
    ) -> None:
        self._in_all = in_all
        self._length = validate.Length(least or None, most)
        self.counts = counts
        super().__init__(item, validate=self._length, **_with_description(about, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if type(value) is not list:
            raise ValidationError("Must be a list.")
        if self.counts and len(value) > (self._length.max or 0):
            raise TooLarge(f"The limit is {self._length.max} {self.counts}, and `{attr}` has {len(value)}.")
        self._length(value)
        if self._in_all:
            _check_total(value, attr, *self._in_all)
        loaded = []
        faults = Faults()
        load = self.inner.deserialize
        for index, item in enumerate(value):
            try:
                loaded.append(load(item, **kwargs) if kwargs else load(item))
            except ValidationError as error:
                faults.add(index, error.messages)
                if faults.are_enough:
                    break
        if faults.messages:
            raise ValidationError(faults.messages)
        return loaded


def _check_total(items: list[Any], attr: str | None, key: str, most: int, counts: str) -> None:
    lists = [item.get(key) for item in items if type(item) is dict]
    total = sum(len(each) for each in lists if type(each) is list)
    if total > most:
        raise TooLarge(f"The limit is {most} {counts}, and `{attr}` has {total} in all.")


class Limited(Whole):
    """A count with a stated limit."""

    def __init__(self, most: int, counts: str, about: str | None = None, **options: Any) -> None:
        super().__init__(0, most, about, **options)
        self._most, self.counts = most, counts

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        count = super()._deserialize(value, attr, data, **kwargs)
        if count > self._most:
            raise TooLarge(f"The limit is {self._most} {self.counts}, and `{attr}` asks for more.")
        return count


class Named(_Direct, fields.Dict):
    """An object whose keys are the caller's."""

    def __init__(
        self, keys: fields.Field[Any], values: fields.Field[Any], most: int, about: str | None = None, **options: Any
    ) -> None:
        super().__init__(values=values, **_with_description(about, options))
        self._keys, self._values, self._most = keys, values, most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> dict[str, Any]:
        if type(value) is not dict or len(value) > self._most:
            raise ValidationError(f"Must be an object with at most {self._most} members.")
        loaded: dict[Any, Any] = {}
        faults = Faults()
        for key, item in value.items():
            try:
                loaded[self._keys.deserialize(key)] = self._values.deserialize(item)
            except ValidationError as error:
                faults.add(key, error.messages)
                if faults.are_enough:
                    break
        if faults.messages:
            raise ValidationError(faults.messages)
        return loaded


class Point(_Direct, fields.List[Any]):
    def __init__(self, about: str | None = None, **options: Any) -> None:
        options["metadata"] = {"minItems": 2, "maxItems": 2}
        super().__init__(Real(-FARTHEST, FARTHEST), **_with_description(about, options))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        x: Any
        y: Any
        x, y = value if type(value) is list and len(value) == 2 else (None, None)
        if type(x) not in (int, float) or type(y) not in (int, float):
            raise ValidationError("A point is two numbers, [x, y].")
        if not (-FARTHEST <= x <= FARTHEST and -FARTHEST <= y <= FARTHEST):
            raise ValidationError(f"A coordinate is between -{FARTHEST} and {FARTHEST}.")
        return [round(x, DECIMALS) + 0.0, round(y, DECIMALS) + 0.0]


class PointOrEmpty(Point):
    """`[]` stands for no point. A generated client must send something, since release 0.1.0 required one."""

    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(about, **options)
        self.metadata = {key: value for key, value in self.metadata.items() if key != "minItems"}

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return missing if value == [] else super()._deserialize(value, attr, data, **kwargs)


class Meta(fields.Field[str]):
    """Any JSON, kept as text."""

    def __init__(self) -> None:
        super().__init__(allow_none=True, metadata={"description": "Any JSON of your own. It comes back untouched."})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        level = [value]
        for _ in range(META_DEPTH + 1):
            nested = [each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)]
            level = [item for items in nested for item in items]
        if level:
            raise ValidationError(f"Must not be nested more than {META_DEPTH} deep.")
        return msgspec.json.encode(value).decode()


class One(_Direct, fields.Nested):
    """A nested object. `needs` are its optional fields that must be given here, unless a `profile` is."""

    def __init__(self, schema: LazySchema, about: str | None = None, needs: Iterable[str] = (), **options: Any) -> None:
        super().__init__(schema, **_with_description(about, options))
        self._needs = needs

    def _deserialize(self, value: Any, attr: str | None, data: Any, partial: Any = None, **kwargs: Any) -> Any:
        given = self.schema.load(value, unknown=self.unknown, partial=partial)
        if self._needs and "profile" not in given:
            absent = {name: [self.error_messages["required"]] for name in self._needs if name not in given}
            if absent:
                raise ValidationError(absent)
        return given


def one(schema: type[Any], about: str | None = None, **options: Any) -> fields.Nested:
    return fields.Nested(schema, **_with_description(about, options))
