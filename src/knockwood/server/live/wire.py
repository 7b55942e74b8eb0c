"""What travels on a match's socket, beyond the table's own messages."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from knockwood.game.rules import unnamed_rules
from knockwood.server.runtime.bodies import Message
from knockwood.table.messages import Accepted, Refused, Seating, Update

LONGEST_CHAT: Final = 200

ChatKind: TypeAlias = Literal["sticker", "reaction", "text"]
MessageId: TypeAlias = Annotated[str, Field(pattern=r"^[!-~]{1,64}$")]


class SendCommand(Message):
    """`id` is the sender's own: resending it gets the first answer again.

    `seq` is that of the last update seen, so that a move made on an old view is refused.
    """

    type: Literal["command"]
    id: MessageId
    seq: Annotated[int, Field(ge=0)]
    command: Annotated[str, Field(max_length=200)]


class SendChat(Message):
    """A sticker or a reaction from the catalogue, or text in a private room.

    One with an `id` is answered like a command, and is said only once however often it is sent.
    """

    type: Literal["chat"]
    id: MessageId | None = None
    kind: ChatKind
    content: Annotated[str, Field(max_length=LONGEST_CHAT)]


class Ping(Message):
    type: Literal["ping"]


@dataclass(slots=True, kw_only=True)
class Pong:
    type: Literal["pong"] = "pong"


@dataclass(slots=True, kw_only=True)
class Chat:
    type: Literal["chat"] = "chat"
    id: str
    seat: int
    kind: ChatKind
    content: str
    at: int


ClientMessage: TypeAlias = Annotated[SendCommand | SendChat | Ping, Field(discriminator="type")]
ServerMessage: TypeAlias = Update | Seating | Accepted | Refused | Chat | Pong

CLIENT_MESSAGE: Final[TypeAdapter[ClientMessage]] = TypeAdapter(ClientMessage)
_ENCODERS: Final = {kind: TypeAdapter(kind).serializer for kind in ServerMessage.__args__}


def encode(message: ServerMessage) -> bytes:
    if type(message) is Update:
        return encode_update(message)
    return _ENCODERS[type(message)].to_json(message)


def encode_update(update: Update, fields: set[str] | None = None) -> bytes:
    left_out = {"rules": unnamed_rules(update.rules)}
    return _ENCODERS[Update].to_json(update, include=fields, exclude=left_out)
