"""What an organiser does. Each request is safe to repeat."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.tournaments import drafts, entering, planning, real_cards, results, rounds
from knockwood.server.tournaments.messages import EventDetail
from knockwood.server.tournaments.plans import EventPlan
from knockwood.server.tournaments.routes.parts import Round, TheChanges
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/events", tags=["events", "organising"])


class NewEvent(Body):
    """With a `club_id` of null, it is open to the site."""

    club_id: Id | None
    plan: EventPlan


class NewEntrants(Body):
    player_ids: Annotated[list[Id], Field(max_length=500, fail_fast=True)]
    real_cards: bool = False


class Swap(Body):
    """Two entrants, and the pairing that each is in now."""

    entrants: tuple[Id, Id]
    pairings: tuple[Id, Id]


class CardsChoice(Body):
    real_cards: bool


class EventEnd(Body):
    stop_repeating: bool = False


@router.post("", status_code=201)
async def create_event(body: NewEvent, changes: TheChanges, me: Me) -> EventDetail:
    return await changes.create(me, body.club_id, body.plan)


@router.put("/{event_id}/plan")
async def change_plan(event_id: Id, body: EventPlan, changes: TheChanges, me: Me) -> EventDetail:
    """Once it has begun, only the name, the rounds and their timing, and `weekly` may differ."""
    return await changes.as_organiser(event_id, me, planning.change_plan, body)


@router.post("/{event_id}/entrants")
async def add_entrants(event_id: Id, body: NewEntrants, changes: TheChanges, me: Me) -> EventDetail:
    """Enter members of the event's club, with or without a device."""
    who = body.player_ids, body.real_cards
    return await changes.as_organiser(event_id, me, entering.add_members, *who)


@router.put("/{event_id}/entrants/{entrant_id}")
async def change_entrant(
    event_id: Id, entrant_id: Id, body: entering.EntryChange, changes: TheChanges, me: Me
) -> EventDetail:
    """Whoever is withdrawn from an open event in this way cannot enter it again by themselves."""
    return await changes.as_organiser(event_id, me, entering.change_entry, entrant_id, body)


@router.post("/{event_id}/draw")
async def draw_event(event_id: Id, changes: TheChanges, me: Me) -> EventDetail:
    """Draw the first round before its time."""
    return await changes.as_organiser(event_id, me, drafts.draw_first_round)


@router.post("/{event_id}/rounds/{round}/swap")
async def swap_entrants(
    event_id: Id, round: Round, body: Swap, changes: TheChanges, me: Me
) -> EventDetail:
    """The two change places in a round that has not begun."""
    return await changes.as_organiser(
        event_id, me, drafts.swap, round, body.entrants, body.pairings
    )


@router.post("/{event_id}/rounds/{round}/start")
async def start_round(event_id: Id, round: Round, changes: TheChanges, me: Me) -> EventDetail:
    return await changes.as_organiser(event_id, me, rounds.start_by_hand, round)


@router.put("/{event_id}/pairings/{pairing_id}/cards")
async def choose_cards(
    event_id: Id, pairing_id: Id, body: CardsChoice, changes: TheChanges, me: Me
) -> EventDetail:
    """Move a pairing to a real table or back. An online match that has begun is called off."""
    choice = pairing_id, body.real_cards
    return await changes.as_organiser(event_id, me, real_cards.set_real_cards, *choice)


@router.put("/{event_id}/pairings/{pairing_id}/result")
async def set_result(
    event_id: Id, pairing_id: Id, body: results.GivenResult, changes: TheChanges, me: Me
) -> EventDetail:
    """Enter, confirm or correct a result. A match that is still in play ends, unrated."""
    return await changes.as_organiser(event_id, me, results.set_result, pairing_id, body)


@router.post("/{event_id}/end")
async def end_event(event_id: Id, body: EventEnd, changes: TheChanges, me: Me) -> EventDetail:
    """Finish with the standings as they are or, if no round has begun, cancel."""
    return await changes.as_organiser(event_id, me, planning.end_by_hand, body.stop_repeating)
