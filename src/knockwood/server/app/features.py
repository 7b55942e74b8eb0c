"""The list of features. Each is one folder, and says in its feature.py what it adds."""

from typing import Final

from knockwood.server.accounts.feature import FEATURE as ACCOUNTS
from knockwood.server.admin.feature import FEATURE as ADMIN
from knockwood.server.archives.feature import FEATURE as ARCHIVES
from knockwood.server.bot_accounts.feature import FEATURE as BOT_ACCOUNTS
from knockwood.server.catalogue.feature import FEATURE as CATALOGUE
from knockwood.server.challenges.feature import FEATURE as CHALLENGES
from knockwood.server.chat.feature import FEATURE as CHAT
from knockwood.server.clubs.feature import FEATURE as CLUBS
from knockwood.server.coins.feature import FEATURE as COINS
from knockwood.server.lobby.feature import FEATURE as LOBBY
from knockwood.server.matches.feature import FEATURE as MATCHES
from knockwood.server.notifications.feature import FEATURE as NOTIFICATIONS
from knockwood.server.operating.feature import FEATURE as OPERATING
from knockwood.server.pad.feature import FEATURE as PAD
from knockwood.server.people.feature import FEATURE as PEOPLE
from knockwood.server.play.feature import FEATURE as PLAY
from knockwood.server.players.feature import FEATURE as PLAYERS
from knockwood.server.practice.feature import FEATURE as PRACTICE
from knockwood.server.previews.feature import FEATURE as PREVIEWS
from knockwood.server.profiles.feature import FEATURE as PROFILES
from knockwood.server.progress.feature import FEATURE as PROGRESS
from knockwood.server.puzzles.feature import FEATURE as PUZZLES
from knockwood.server.ranked.feature import FEATURE as RANKED
from knockwood.server.ratings.feature import FEATURE as RATINGS
from knockwood.server.review.feature import FEATURE as REVIEW
from knockwood.server.rooms.feature import FEATURE as ROOMS
from knockwood.server.runtime.registry import Feature
from knockwood.server.shop.feature import FEATURE as SHOP
from knockwood.server.slow.feature import FEATURE as SLOW
from knockwood.server.social.feature import FEATURE as SOCIAL
from knockwood.server.stakes.feature import FEATURE as STAKES
from knockwood.server.tabs.feature import FEATURE as TABS
from knockwood.server.tournaments.feature import FEATURE as TOURNAMENTS
from knockwood.server.wallet.feature import FEATURE as WALLET

# A player's data is merged and released in this order. The lobby first returns their fee and stops
# any match from starting. Clubs are locked before their events, as a record's handover locks them.
# Ratings and coins then mark the guest's seats, before those change hands.
FEATURES: Final[tuple[Feature, ...]] = (
    LOBBY,
    CHALLENGES,
    CLUBS,
    TOURNAMENTS,
    RATINGS,
    COINS,
    MATCHES,
    SOCIAL,
    PEOPLE,
    NOTIFICATIONS,
    CHAT,
    SHOP,
    ROOMS,
    PLAYERS,
    PRACTICE,
    RANKED,
    STAKES,
    ACCOUNTS,
    ADMIN,
    ARCHIVES,
    BOT_ACCOUNTS,
    CATALOGUE,
    OPERATING,
    PAD,
    PLAY,
    PREVIEWS,
    PROFILES,
    REVIEW,
    PROGRESS,
    PUZZLES,
    SLOW,
    TABS,
    WALLET,
)
