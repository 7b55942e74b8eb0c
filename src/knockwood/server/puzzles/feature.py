"""A player's answers to puzzles."""

from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.puzzles.answers import merge_answers
from knockwood.server.puzzles.routes import router
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.tables.study import puzzle_answers

FEATURE: Feature = (
    router,
    PlayerData(
        columns=(puzzle_answers.c.player_id,),
        merge=merge_answers,
        export={"puzzle_answers": rows_of(puzzle_answers.c.player_id)},
        release=None,
        keeps_guest=(puzzle_answers.c.player_id,),
    ),
)
