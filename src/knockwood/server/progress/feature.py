"""Progress, a player's own mistakes, and the reviews that are kept for them."""

from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.progress.routes import router
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.tables.study import reviews

FEATURE: Feature = (
    router,
    PlayerData(
        columns=(reviews.c.player_id,),
        # The account gets the guest's seats, and they are reviewed again when it asks.
        merge=None,
        export={"reviews": rows_of(reviews.c.player_id)},
        release=None,
    ),
)
