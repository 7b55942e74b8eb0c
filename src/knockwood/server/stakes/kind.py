"""The stake kind of match."""

from typing import Final

from knockwood.server.matches.kinds import Kind
from knockwood.server.stakes.pot import pay_pot
from knockwood.table.messages import Capabilities

STAKE: Final = Kind(
    "stake", Capabilities(exclusive=True, pays=True, again="queue"), on_finish=pay_pot
)
