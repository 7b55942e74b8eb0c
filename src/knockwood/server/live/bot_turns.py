"""Asks a bot for its move, off the event loop."""

import logging
from functools import cache
from typing import Final

from knockwood.bots.levels import create_bot
from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.server.runtime.workers import MOVES
from knockwood.table.clock import move_on_timeout

log = logging.getLogger(__name__)

_bot: Final = cache(create_bot)


async def bot_move(match_id: str, level: str, view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    try:
        return await MOVES.run(match_id, _choose, level, view)
    except Exception:
        log.exception("The %s bot gave no move, so it plays a simple one", level)
        return move_on_timeout(view)


def _choose(level: str, view: View) -> Move:
    move = _bot(level).choose(view)
    if Move(move.action, move.card) not in view.legal:
        raise ValueError(f"{move} is not legal")
    return move
