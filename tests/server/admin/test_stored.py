"""The page that says what the site stores, held to the tables and to how long rows are kept."""

import json
from pathlib import Path

import pytest

from knockwood.server.challenges import expiry as challenges
from knockwood.server.clubs.joining import REQUEST_LASTS
from knockwood.server.notifications import entries as notifications
from knockwood.server.operating.idle_guests import IDLE_GUEST_LASTS
from knockwood.server.players.sessions import SESSION_LASTS
from knockwood.server.rooms.expiry import EXPIRED_ROOM_LASTS
from knockwood.server.runtime.clock import DAY
from knockwood.server.store.tables import metadata

PAGES = [
    json.loads(file.read_bytes())
    for file in (Path(__file__).parents[3] / "web/messages").glob("*/stored.json")
]
TABLES = {
    "you": "players sessions name_index invited passes",
    "matches": "matches seats commands folds hands deadlines presence ratings",
    "study": "puzzle_answers reviews",
    "chat": "chat",
    "coins": "wallets transfers owned_items equipped",
    "people": "follows blocks privacy rooms challenges searches online news",
    "clubs": "clubs club_members club_requests club_handovers",
    "events": "events event_entries event_pairings event_matches event_log",
    "bots": "bot_accounts",
    "notifications": "notifications muted_pushes push_devices push_outbox",
    "reports": "reports admins admin_log site_invitations",
}
ABOUT_NOBODY = "heartbeat nodes push_keys rank_counts site_profile"


def test_each_table_is_under_a_topic_of_the_page():
    """For a new table, first say what it holds in web/messages/*/stored.json."""
    assert set(" ".join([*TABLES.values(), ABOUT_NOBODY]).split()) == set(metadata.tables)
    assert {f"stored.topic.{topic}.what" for topic in TABLES} <= PAGES[0].keys()


@pytest.mark.parametrize(
    ("topic", "kept"),
    [
        ("you", SESSION_LASTS),
        ("you", IDLE_GUEST_LASTS),
        ("people", EXPIRED_ROOM_LASTS),
        ("people", challenges.KEPT_FOR),
        ("clubs", REQUEST_LASTS),
        ("notifications", notifications.KEPT_FOR),
    ],
)
def test_each_language_gives_the_days_that_the_server_counts(topic, kept):
    assert all(f" {kept // DAY} " in page[f"stored.topic.{topic}.how_long"] for page in PAGES)
