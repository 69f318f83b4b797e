"""How an operation is declared. Its signature is all that the runtimes and the page know of it."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from pydantic import TypeAdapter, ValidationError, create_model
from pydantic_core import to_json

from spades.app.base.allowance import ROW_BYTES
from spades.app.base.caller import Caller
from spades.app.base.errors import unreadable
from spades.app.base.messages import Message, ShortText
from spades.app.base.services import Services

Method: TypeAlias = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
_Function = TypeVar("_Function", bound=Callable[..., Awaitable[Any]])

FROM_RUNTIME = ("app", "caller", "player")
"""The parameters that the runtime fills in. No message can set them."""

DECLARED: dict[str, "Operation"] = {}


@dataclass(frozen=True)
class Operation:
    """One thing that a player can ask for, with a flat JSON object of arguments.

    At most one parameter is a `Message`, whose fields are the body over HTTP. Each other one is
    in the path or else in the query.
    """

    method: Method
    path: str
    function: Callable[..., Awaitable[Any]]
    is_charged: bool
    """Whether its message counts as stored. It charges by itself for whatever more it stores."""

    @property
    def name(self) -> str:
        """What the page calls it."""
        return self.function.__name__

    @property
    def needs_player(self) -> bool:
        """Whether the answer depends on who asks."""
        return not self._signature.parameters.keys().isdisjoint(("caller", "player"))

    @property
    def reply_type(self) -> Any:  # noqa: ANN401
        """What it returns."""
        return self._signature.return_annotation

    @cached_property
    def body(self) -> inspect.Parameter | None:
        """The parameter that is a whole message."""
        messages = (
            parameter
            for parameter in self._signature.parameters.values()
            if isinstance(parameter.annotation, type) and issubclass(parameter.annotation, Message)
        )
        return next(messages, None)

    @cached_property
    def url_fields(self) -> dict[str, Any]:
        """The type and default of each argument outside the body, where any text is short."""
        return {
            name: (
                ShortText if one.annotation is str else one.annotation,
                ... if one.default is one.empty else one.default,
            )
            for name, one in self._signature.parameters.items()
            if name not in FROM_RUNTIME and one is not self.body
        }

    async def run(self, app: Services, caller: Caller, arguments: Mapping[str, object]) -> bytes:
        """Check the arguments, do the work, and return the reply as JSON."""
        supplied = zip(FROM_RUNTIME, (app, caller, caller.player), strict=True)
        wanted = {name: value for name, value in supplied if name in self._signature.parameters}
        given = self._read(arguments)
        if self.is_charged and self.needs_player:
            app.allowance.spend(caller, ROW_BYTES + len(to_json(given)))
        return self._reply.dump_json(await self.function(**wanted, **given))

    def _read(self, arguments: Mapping[str, object]) -> dict[str, object]:
        try:
            if self.body is None:
                return dict(self._url_model.model_validate(arguments))
            rest = dict(arguments)
            in_url = {name: rest.pop(name) for name in self.url_fields if name in rest}
            message = self.body.annotation.model_validate(rest)
            return dict(self._url_model.model_validate(in_url)) | {self.body.name: message}
        except ValidationError as error:
            raise unreadable(error) from None

    # These are built at first use, because a phone's start has no time for them all.
    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def _url_model(self) -> type[Message]:
        return create_model(self.name, __base__=Message, **self.url_fields)

    @cached_property
    def _reply(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.reply_type)


def operation(
    method: Method, path: str, *, is_charged: bool = True
) -> Callable[[_Function], _Function]:
    """Declare a feature's function as an operation, at a path under /api."""

    def declare(function: _Function) -> _Function:
        assert function.__name__ not in DECLARED, f"Two operations are named {function.__name__}"
        may_add = method not in ("GET", "DELETE")
        DECLARED[function.__name__] = Operation(method, path, function, is_charged and may_add)
        return function

    return declare
