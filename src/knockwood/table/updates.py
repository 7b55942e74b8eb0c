"""Builds the update for one seat, or for a spectator, from what it is allowed to see."""

from collections.abc import Sequence
from functools import cache

from knockwood.game.hand import DEAD_STOCK, HAND_SIZE, Step
from knockwood.game.match import Match, moves_in_hand, scored_hands
from knockwood.game.sheet import ScoreSheet
from knockwood.game.view import View
from knockwood.table.card_messages import MoveMade, PublicHand
from knockwood.table.deadlines import deadline_reading, missed_by
from knockwood.table.messages import (
    ClockReading,
    Event,
    ShuffleProof,
    Update,
)
from knockwood.table.own_cards import NAMES, own_cards
from knockwood.table.pairs import with_seat
from knockwood.table.reports import final_report, showdown_report
from knockwood.table.sheets import hollywood_sheet, sheet_rows
from knockwood.table.table import Table


def update_for(table: Table, seat: int | None, now: int = 0, before: Table | None = None) -> Update:
    """`before` is the table one command earlier, and supplies the events."""
    match = table.match
    view = match and (match.spectator_view() if seat is None else match.view(seat))
    hand_over = match is not None and len(match.hands) == match.hand_number
    hand = _public_hand(match, view) if match and view else None
    scored = scored_hands(match) if match else ()
    missed = missed_by(table, seat)
    missed_view = missed.view(seat) if missed and seat is not None else None
    return Update(
        match=table.setup.id,
        seq=table.seq,
        seat=seat,
        stage=table.stage,
        rules=table.setup.rules,
        cuts=[(NAMES[one], NAMES[other]) for one, other in match.cuts] if match else [],
        scores=match.scores if match else (0, 0),
        sheet=sheet_rows(scored),
        hollywood=hollywood_sheet(match.sheet if match else ScoreSheet(table.setup.rules), scored),
        hand=hand,
        own=own_cards(view) if view and seat is not None else None,
        showdown=showdown_report(match.hands[-1]) if match and hand_over else None,
        missed_hand=_public_hand(missed, missed_view) if missed and missed_view else None,
        missed_showdown=showdown_report(missed.hands[-1]) if missed else None,
        ready=table.ready,
        can_undo=bool(table.aid.earlier) and not table.ending,
        result=table.ending and final_report(table.ending, match.result if match else None),
        clock=clock_reading(table, now),
        deadline=deadline_reading(table, now),
        last_hand=table.last_hand,
        shuffle=_shuffle_proof(table),
        events=_events(before, table, hand.history if hand else ()) if before else [],
    )


def _public_hand(match: Match, view: View) -> PublicHand:
    return PublicHand(
        number=match.hand_number,
        dealer=view.dealer,
        turn=match.turn,
        phase=view.phase,
        upcard=NAMES[view.upcard],
        knock_limit=view.knock_limit,
        multiplier=view.multiplier,
        stock=view.stock,
        draws_left=view.stock - DEAD_STOCK,
        pile=[NAMES[card] for card in view.pile],
        card_counts=card_counts(view),
        history=list(map(move_made, view.history)),
    )


def card_counts(view: View) -> tuple[int, int]:
    counts = (HAND_SIZE, HAND_SIZE)
    if view.history and view.history[-1].action in ("draw", "take", "big-gin"):
        return with_seat(counts, view.history[-1].seat, HAND_SIZE + 1)
    return counts


@cache
def move_made(step: Step) -> MoveMade:
    return MoveMade(step.seat, step.action, None if step.card is None else NAMES[step.card])


def move_event(move: MoveMade) -> Event:
    return Event("move", move.seat, move.action, move.card)


def _events(before: Table, table: Table, history: Sequence[MoveMade]) -> list[Event]:
    was, match = before.match, table.match
    events = []
    if match and (was is None or was.hand_number != match.hand_number):
        events += [Event("deal")] if was else [Event("cut"), Event("deal")]
    elif match and was and match is not was:
        if table.last and table.last.seat is None and table.last.text.startswith("timeout"):
            events.append(Event("timeout", was.turn))
        events += map(move_event, history[moves_in_hand(was) :])
        if len(match.hands) > len(was.hands):
            events.append(Event("hand-over"))
    if table.ending:
        events.append(Event("match-over"))
    return events


def clock_reading(table: Table, now: int) -> ClockReading | None:
    clock, running = table.clock, table.turn
    if clock is None:
        return None
    elapsed, reserves = 0, clock.reserves
    if running is not None:
        elapsed = now - table.waiting_since
        reserves = with_seat(reserves, running, clock.reserve_left(running, elapsed))
    deadline = table.deadline if running is None and table.stage == "showdown" else None
    return ClockReading(
        running=running,
        turn_length=clock.control.turn,
        turn_left=max(0, clock.control.turn - elapsed),
        reserves=reserves,
        timeouts=clock.timeouts,
        next_hand_in=max(0, deadline - now) if deadline else None,
    )


def _shuffle_proof(table: Table) -> ShuffleProof:
    setup, handshake = table.setup, table.handshake
    return ShuffleProof(
        commitment=setup.commitment,
        seat_ids=setup.seat_ids,
        contributors=list(handshake.contributors),
        pledges=handshake.pledges,
        contributions=handshake.contributions,
        verifiable=table.match is None or handshake.complete,
        secret=setup.secret.hex() if table.ending else None,
    )
