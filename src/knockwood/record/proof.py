"""Checks a record's deals against its shuffle proof."""

from typing import Literal, TypeAlias

from knockwood.game.hand import Hand
from knockwood.game.match import first_dealer, match_from
from knockwood.game.shuffle import Shuffle, commitment, pledge
from knockwood.record.lines import RecordError
from knockwood.record.record import SEATS, Deal, Proof, Record

Assurance: TypeAlias = Literal["verified", "incomplete", "unproven"]
"""`incomplete` matches its proof, but was dealt without someone's contribution."""


def check_deals(record: Record) -> Assurance:
    """Raises `RecordError` at the first thing that the proof does not give."""
    proof = record.proof
    if proof is None:
        return "unproven"
    shuffle = _shuffle(record, proof)
    cuts = match_from(record.rules, shuffle).cuts
    if record.cuts not in ((), cuts) or record.hands[0].deal.dealer != first_dealer(cuts):
        raise _mismatch("The cut is not the one that the shuffle gives.")
    for number, hand in enumerate(record.hands, 1):
        deal = hand.deal
        true = Deal.of(Hand.deal(record.rules, deal.dealer, shuffle.deal(number)))
        for part, same in (
            ("South's cards are not those", deal.held[0] == true.held[0]),
            ("North's cards are not those", deal.held[1] == true.held[1]),
            ("the upcard is not the one", deal.upcard == true.upcard),
            ("the stock is not the one", deal.stock == true.stock[: len(deal.stock)]),
        ):
            if not same:
                raise _mismatch(f"In hand {number}, {part} that the shuffle gives.")
    seated = zip(record.players, proof.contributions, strict=True)
    return "verified" if all(player.bot or given for player, given in seated) else "incomplete"


def _shuffle(record: Record, proof: Proof) -> Shuffle:
    secret = bytes.fromhex(proof.secret)
    if commitment(secret, proof.match_id, record.rules, proof.seat_ids) != proof.commitment:
        raise _mismatch("The secret, the ids and the rules do not give the commitment.")
    first, second = (bytes.fromhex(given or "") for given in proof.contributions)
    for seat, given, pledged in zip(SEATS, (first, second), proof.pledges, strict=True):
        if given and pledge(given) != pledged:
            raise _mismatch(f"{seat}'s contribution is not the one that was pledged.")
    return Shuffle(secret, (first, second))


def _mismatch(cause: str) -> RecordError:
    return RecordError("record.mismatch", cause)
