"""Checks each of the coach's sentences against the cards, with none of the coach's own code.

Odds cannot be checked in one position. They must agree with the map of the cards, and be 0 or 100
only where the true hands bear that out.
"""

from functools import cache
from itertools import combinations

from knockwood import deadwood
from knockwood.game.cards import DECK, RANKS, Cards
from knockwood.game.layouts import layouts_within
from knockwood.table.own_cards import own_cards

BIT = {str(card): 1 << card for card in DECK}
PACK = frozenset(BIT)


def as_cards(names):
    return Cards(sum(map(BIT.get, names)))


def count(names):
    return deadwood(as_cards(names))


def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    is_run = len({card[1] for card in cards}) == 1 and ranks[-1] - ranks[0] == len(cards) - 1
    return len(cards) >= 3 and (is_run or ranks[0] == ranks[-1])


@cache
def pairs_for(card):
    return [set(pair) for pair in combinations(PACK - {card}, 2) if is_meld([card, *pair])]


def ways(card, among):
    return [pair for pair in pairs_for(card) if pair <= among]


def after_drawing(hand, card):
    """The least deadwood after the best discard."""
    eleven = as_cards(hand | {card})
    return min(deadwood(eleven - spare) for spare in eleven)


def reaching(hand, limit, among):
    near = (card for card in among if limit or ways(card, hand))
    near = (card for card in near if count(hand | {card}) <= limit + 10)
    return {card for card in near if after_drawing(hand, card) <= limit}


def is_out(card, hand):
    """It lowers the deadwood, or it joins melds that leave no more than the best ones do."""
    if not ways(card, hand) or count(hand | {card}) > count(hand):
        return False
    return count(hand | {card}) < count(hand) or any(
        deadwood(as_cards(hand | {card}) - layout.unmelded) == 0
        for layout in layouts_within(as_cards(hand).mask, count(hand))
    )


def lifts(out, card, hand):
    """Some meld with both cards leaves less deadwood than the hand has now."""
    fellows = [each for each in hand - {card} if card[0] == each[0] or card[1] == each[1]]
    return any(
        is_meld([out, card, *rest]) and count(hand - {card, *rest}) < count(hand)
        for size in range(1, len(fellows) + 1)
        for rest in combinations(fellows, size)
    )


class Claims:
    """A method for each key. It fails if the sentence is false of this position and these moves."""

    def __init__(self, match, readings, ranking, best, other):
        self.view = view = match.view(match.turn)
        self.match, self.rules, self.best, self.other = match, view.rules, best, other
        self.map = {each.card: each for each in readings}
        self.ranked = {entry.move: entry for entry in ranking}
        self.hand = frozenset(map(str, view.hand))
        self.true_hand = frozenset(map(str, match.view(1 - view.seat).hand))
        self.top = str(view.pile[-1]) if len(self.hand) == 10 else None
        self.eleven = self.hand | {self.top} if self.top else self.hand
        self.taken, self.rejected, top = set(), set(), str(view.upcard)
        for step in view.history:
            top = str(step.card) if step.action == "discard" else top
            if step.seat != view.seat:
                self.taken = self.taken | {top} if step.action == "take" else self.taken - {top}
                self.rejected = (self.rejected | {top}) - self.taken
        self.dead = (set(map(str, view.pile)) | self.taken) - self.eleven
        self.live = PACK - self.eleven - self.dead
        self.needs = [view.rules.target - score for score in view.scores]

    def check(self, sentence):
        try:
            getattr(self, sentence.key)(**sentence.params)
        except AssertionError as error:
            error.add_note(f"{self.view}: {self.best}, not {self.other}: {sentence}")
            raise

    def left(self, card):
        return count(self.eleven - {card})

    def least(self):
        return min(map(self.left, self.hand))

    def outs(self, thrown):
        return {card for card in self.live if is_out(card, self.eleven - {thrown})}

    def gin_outs(self, thrown, among=None):
        return (
            reaching(self.eleven - {thrown}, 0, among or self.live) if self.left(thrown) else set()
        )

    def shown_meld(self, card):
        view = self.match.play("take").view(self.view.seat) if self.top else self.view
        return next(
            (set(meld) for meld in own_cards(view).arrangement.melds if card in meld), set()
        )

    def shown_knock(self, card):
        view = self.match.play("take").view(self.view.seat) if self.top else self.view
        return next(each for each in own_cards(view).discards if each.card == card).knocks[0]

    def fits_knock(self, cards, spare):
        melds = self.shown_knock(spare).layout.melds
        assert set(cards) <= self.live | self.taken
        return all(any(is_meld([card, *meld]) for meld in melds) for card in cards)

    def knocks_with(self, left):
        """The cards with which the knock that is being talked of may be made."""
        named = [move for move in (self.best, self.other) if move and move.action == "knock"]
        cards = [str(move.card) for move in named] or self.hand
        assert 0 < left <= self.view.knock_limit
        cards = [card for card in cards if self.left(card) == left]
        assert cards
        return cards

    def throws(self, card, other=None):
        """The sentence is about the moves that were compared, and has them the right way round."""
        assert card in (None, str(self.best.card))
        assert other in self.hand - {str(self.best.card)} or other is None
        assert not (other and self.other) or other == str(self.other.card)

    def names(self, cards, number, true_cards):
        assert (set(cards), number) == (true_cards, len(true_cards))
        assert number > 0

    def drawn(self, chance, cards):
        in_stock = sum(1 - self.map[card].held for card in cards) / self.view.stock
        assert abs(chance - 100 * in_stock) < 1.2
        assert (chance == 0) == (not cards)

    def danger(self, card, risk):
        assert abs(risk - 100 * self.map[card].danger) <= 1
        assert (risk == 0) == (not ways(card, self.live | self.taken))
        assert (risk == 100) == bool(ways(card, self.taken))

    def will_draw(self):
        assert self.view.stock > 3

    def only_move(self):
        assert len(self.view.legal) == 1

    def gap(self, other):
        ours, theirs = self.ranked[self.best], self.ranked[other]
        return theirs.cost if self.best == next(iter(self.ranked)) else ours.points - theirs.points

    def rivals(self):
        return [self.other] if self.other else [m for m in self.view.legal if m != self.best]

    def close_call(self):
        assert any(self.gap(move) < 1 for move in self.rivals())

    def no_one_cause(self, points):
        assert any(points == round(self.gap(move)) >= 1 for move in self.rivals())

    def beats(self, other, points):
        moves = [move for move in self.rivals() if str(move) == f"discard {other}"]
        assert points == round(self.gap(*moves))

    def score_decides(self, mine, theirs, chance, instead):
        ours = self.ranked[self.best]
        assert (mine, theirs) == self.view.scores
        assert abs(chance - 100 * ours.win_chance) <= 1
        assert chance > instead
        assert any(
            abs(instead - 100 * entry.win_chance) <= 1 and entry.points > ours.points
            for entry in map(self.ranked.get, self.rivals())
        )

    def small_win_will_do(self, need, target):
        assert (need, target) == (self.needs[0], self.rules.target)
        assert self.view.knock_limit

    def they_are_close(self, need, target):
        assert (need, target) == (self.needs[1], self.rules.target)

    def knock_goes_out(self, need, target, deadwood, chance):
        self.small_win_will_do(need, target)
        self.knocks_with(deadwood)
        assert 50 <= chance < 100

    def gin_goes_out(self, need, target, chance):
        self.small_win_will_do(need, target)
        assert self.rules.gin_bonus * self.view.multiplier >= need
        assert 0 < chance <= 50

    def undercut_goes_out(self, need, target):
        self.they_are_close(need, target)
        assert self.rules.undercut_bonus * self.view.multiplier >= need

    def takes_for_gin(self, card, other):
        assert (card, self.left(other)) == (self.top, 0)

    def makes_meld(self, card, all_of, before, deadwood):
        assert self.shown_meld(card) == {self.top, *all_of}
        assert before == count(self.hand) > deadwood == self.least()

    def swap_saves(self, card, other, before, deadwood):
        assert card == self.top
        assert before == count(self.hand) > deadwood == self.left(other)

    def within_limit(self, limit):
        assert self.least() <= limit == self.view.knock_limit

    def swap_for_gin(self, card, other, count, all_of, instead):
        self.will_draw()
        self.names(all_of, count, self.gin_outs(other))
        assert count > instead == len(self.gin_outs(card))

    def swap_for_outs(self, card, other, count, all_of):
        self.will_draw()
        self.names(all_of, count, self.outs(other) - self.outs(card))
        assert len(self.outs(other)) > len(self.outs(self.top))

    def stock_melds(self, chance):
        assert self.view.phase == "draw"
        self.drawn(chance, self.outs(self.top))

    def saves(self, card, saved):
        assert (card, saved) == (self.top, max(count(self.hand) - self.least(), 0))

    def no_meld(self, card, saved):
        self.saves(card, saved)
        assert not ways(card, self.hand)

    def melds_for_little(self, card, saved):
        self.saves(card, saved)
        assert ways(card, self.hand)

    def draw_for_gin(self, count, all_of, chance):
        assert self.best.action == "draw"
        self.names(all_of, count, self.gin_outs(self.top))
        self.drawn(chance, all_of)

    def draw_for_outs(self, count, all_of, chance):
        self.wait_for_outs(count, all_of)
        self.stock_melds(chance)

    def wait_for_outs(self, count, all_of):
        self.names(all_of, count, self.outs(self.top))

    def shows_a_card(self):
        assert self.top

    def pass_voids(self):
        assert self.match.play("pass").hands[-1].outcome == "void"

    def less_deadwood(self, card, other, deadwood, instead):
        self.throws(card, other)
        assert deadwood == self.left(card) < instead == self.left(other)

    def in_a_meld(self, other, all_of, deadwood, instead):
        self.less_deadwood(str(self.best.card), other, deadwood, instead)
        assert self.shown_meld(other) == {other, *all_of}

    def regroups(self, card, all_of, deadwood, instead):
        self.throws(card)
        assert is_meld(all_of)
        assert set(all_of) != self.shown_meld(all_of[0])
        assert deadwood == self.left(card) == count(self.eleven - {card, *all_of}) < instead
        assert any(self.left(str(move.card)) == instead for move in self.rivals())

    def more_gin_outs(self, card, other, count, all_of, instead):
        self.throws(card, other)
        self.will_draw()
        self.names(all_of, count, self.gin_outs(card))
        assert count > instead == len(self.gin_outs(other))

    def likelier(self, card, other, chance, instead, cards_after):
        self.throws(card, other)
        self.will_draw()
        self.drawn(chance, cards_after(card))
        self.drawn(instead, cards_after(other))
        assert chance > instead

    def gin_likelier(self, **params):
        self.likelier(**params, cards_after=self.gin_outs)

    def outs_likelier(self, **params):
        self.likelier(**params, cards_after=self.outs)

    def knock_likelier(self, **params):
        limit = self.view.knock_limit
        self.likelier(**params, cards_after=lambda c: reaching(self.eleven - {c}, limit, self.live))

    def more_outs(self, card, other, count, all_of, instead):
        self.throws(card, other)
        self.will_draw()
        self.names(all_of, count, self.outs(card) - self.outs(other))
        assert count > instead == len(self.outs(other) - self.outs(card))

    def outs_of(self, card):
        self.throws(card)
        assert not self.shown_meld(card)
        near = {each for pair in pairs_for(card) for each in pair} - self.eleven
        return {out for out in near if lifts(out, card, self.eleven)}

    def dead_outs(self, card, count, all_of):
        outs = self.outs_of(card)
        assert (count, set(all_of)) == (len(outs & self.live), outs & self.dead)

    def has_no_outs(self, card, deadwood):
        assert (self.outs_of(card), self.left(card)) == (set(), deadwood)

    def more_ways(self, card, other, count, instead):
        self.throws(card, other)
        among = self.live | self.eleven
        assert count == len(ways(other, among)) > instead == len(ways(card, among))

    def leaves_outs(self, card, deadwood, count):
        self.throws(card)
        assert (deadwood, count) == (self.left(card), len(self.outs(card)))

    def leaves_least(self, card, deadwood, count):
        self.leaves_outs(card, deadwood, count)
        assert deadwood == self.least()

    def leaves_gin_outs(self, card, count, all_of, chance):
        self.throws(card)
        self.will_draw()
        self.names(all_of, count, self.gin_outs(card))
        self.drawn(chance, all_of)

    def last_discard(self, card, risk):
        self.throws(card)
        self.no_more_draws(self.view.stock)
        self.danger(card, risk)

    def discard_voids(self):
        discard = next(move for move in self.view.legal if move.action == "discard")
        assert self.match.play(discard).turn is None

    def sure_to_meld(self, other, all_of):
        self.throws(None, other)
        assert set(all_of) <= self.taken <= self.true_hand
        assert is_meld([other, *all_of])

    def more_dangerous(self, card, other, risk, safer):
        self.throws(card, other)
        self.danger(other, risk)
        self.danger(card, safer)
        assert risk > safer

    def near_pickup(self, all_of, **params):
        self.more_dangerous(**params)
        usable = ways(params["other"], self.live | self.taken)
        assert set(all_of) == self.taken & set().union(*usable) != set()

    def cannot_meld(self, card, other, risk):
        self.more_dangerous(card, other, risk, 0)
        assert not ways(card, self.true_hand)

    def near_reject(self, all_of, **params):
        self.more_dangerous(**params)
        assert set(all_of) <= self.rejected & set().union(*pairs_for(params["card"]))

    def gives_gin(self, other, risk):
        self.throws(None, other)
        assert 0 < risk <= 100 * self.map[other].danger + 1

    def big_gin_bonus(self, bonus):
        shown = self.match.play(self.best).hands[-1].showdown
        assert (shown.outcome, shown.bonus * shown.multiplier) == ("big-gin", bonus)

    def gin_bonus(self, card, bonus):
        shown = self.match.play(f"knock {card}").hands[-1].showdown
        assert (shown.outcome, shown.bonus * shown.multiplier) == ("gin", bonus)

    def both_gin(self, card, other):
        assert self.left(card) == self.left(other) == 0

    def knock_wins(self, deadwood, chance, theirs):
        self.knocks_with(deadwood)
        assert 0 < chance < 100
        assert 0 <= theirs <= 98

    def undercut_odds(self, deadwood, risk, theirs):
        self.knock_wins(deadwood, 100 - risk, theirs)

    def undercut_by_layoffs(self, deadwood, risk, any_of):
        assert any(self.fits_knock(any_of, card) for card in self.knocks_with(deadwood))
        assert 0 < risk < 100

    def opens_layoffs(self, other, any_of):
        self.throws(None, other)
        assert self.fits_knock(any_of, other)
        assert not any(self.fits_knock([card], str(self.best.card)) for card in any_of)

    def gin_is_far(self, other, count, chance):
        self.will_draw()
        assert count == len(self.gin_outs(other)) > 0
        self.drawn(chance, self.gin_outs(other))

    def gin_is_dead(self, other, all_of):
        assert not self.gin_outs(other)
        assert set(all_of) == self.gin_outs(other, self.dead)

    def gin_needs_two(self, other):
        assert self.left(other)
        assert not self.gin_outs(other, self.live | self.dead)

    def no_more_draws(self, stock):
        assert stock == self.view.stock <= 3

    def keeps_drawing(self, card, count, all_of):
        self.throws(card)
        self.will_draw()
        self.names(all_of, count, self.outs(card))

    def can_undercut(self, deadwood, least):
        assert deadwood == self.left(str(self.best.card))
        assert least > deadwood or (least == deadwood > 0 and self.rules.tie_is_undercut)
        assert least <= self.view.knock_limit

    def time_to_wait(self, theirs):
        self.will_draw()
        assert theirs > self.view.knock_limit
