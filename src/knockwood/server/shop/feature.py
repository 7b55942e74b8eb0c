"""The shop. A guest's items stay behind, as do the coins that bought them."""

from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData
from knockwood.server.runtime.registry import Feature
from knockwood.server.shop.routes import router
from knockwood.server.store.tables import equipped, owned_items

FEATURE: Feature = (
    router,
    PlayerData(
        columns=(owned_items.c.player_id, equipped.c.player_id),
        merge=None,
        export={
            "items": rows_of(owned_items.c.player_id),
            "equipped": rows_of(equipped.c.player_id),
        },
        release=None,
        keeps_guest=(owned_items.c.player_id,),
    ),
)
