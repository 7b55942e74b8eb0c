"""The guided first match: a knock with a layoff, an undercut, and gin to win."""

from .script import Deal, Script, say, they, you

_DEALS = (
    Deal("3H 4H 5H 9C 9D JS QS 7C TD KD", "4S 4C 4D TC JC 6H 8D 6S KH AH", "9S", "QC 2C 8S KS"),
    Deal("6S 7S 8S KH KD KC AC 2H 9D TD", "6D 7D 8D JH JC 3C 4C 5C 7H 9S", "QS", "JS"),
    Deal("AS 2S 3S 4S 8C 8D 8H TD JD KC", "6C 6D 5S 9C TC JC 9S 4D KH QD", "6H"),
)

_KNOCK = (
    say("Welcome! The aim is to sort your ten cards into groups, called melds."),
    say("You have one meld already. Three or more in a row, in one suit, make a run.", "3H 4H 5H"),
    say(
        "The rest is deadwood, which counts against you. Picture cards count 10, aces 1.",
        "7C 9C 9D TD JS QS KD deadwood",
    ),
    you(
        "take",
        "Three or four of a kind make a meld too: a set. Tap [9S] to join your two nines.",
        "You could pass, but [9S] makes a set with your nines. Tap it.",
    ),
    you(
        "discard KD",
        "A set! Now end your turn by throwing a card away. Tap [KD], then Discard.",
        "Keep that one for now. [KD] fits nothing and counts 10: tap it, then Discard.",
    ),
    they("draw, discard KH", "Rabbit does the same: one card in, one card out."),
    you(
        "draw",
        "Rabbit threw [KH], which is no use to you. Tap the face-down stock to draw instead.",
        "A run needs one suit, so [KH] does not fit your spades. Tap the stock.",
    ),
    you(
        "discard TD",
        "Low cards make cheap deadwood. Keep [2C], and discard [TD].",
        "Hold on to that: it may be useful. Tap [TD], then Discard.",
    ),
    they("draw, discard AH", "Your deadwood is down to {deadwood}. Rabbit’s turn."),
    you(
        "draw",
        "Your [JS] and [QS] are one spade short of a run. Try the stock.",
        "It is low, but [AH] makes no meld. Try the stock.",
    ),
    you(
        "knock 7C",
        "A run! With {rules.knock_limit} or less deadwood left, you may knock to end the hand. "
        "Tap Knock.",
        "No need to wait, and [7C] is the card to lose. Tap it, then Knock.",
    ),
    say("Both hands are shown. Rabbit adds [6H] to your run, to be rid of it. That is a layoff."),
    you(
        "ready",
        "Rabbit still has {their_deadwood} deadwood to your {deadwood}, so you score the "
        "difference: {points}. Tap Next hand.",
    ),
)

_UNDERCUT = (
    they("pass", "You dealt, so Rabbit is offered the face-up card first."),
    you(
        "pass",
        "Rabbit passed, and [QS] makes no meld for you either. Tap Pass.",
        "You have nothing to go with [QS]. Tap Pass.",
    ),
    they("draw, knock 9S", "Rabbit draws, and knocks! Watch your [9D] and [TD]."),
    say("You lay off [9D] and [TD] on Rabbit’s run. That leaves you just {deadwood} deadwood."),
    you(
        "ready",
        "That beats the knocker’s {their_deadwood}: an undercut! You score the difference plus "
        "{rules.undercut_bonus}. Tap Next hand.",
    ),
)

_GIN = (
    you(
        "pass",
        "Last hand, and a good one. You are waiting for [9D] or [QD], so pass on [6H].",
        "You have nothing to go with [6H]. Tap Pass.",
    ),
    they("take, discard QD", "Rabbit wants it. Will the discard help you?"),
    you(
        "take",
        "There it is! Take [QD] to finish your run.",
        "The stock is a gamble, and [QD] is just what you need. Tap it.",
    ),
    you(
        "knock KC",
        "Without [KC], every card is in a meld. No deadwood at all is called gin. Tap Gin.",
        "That would miss the best finish in the game. Tap [KC], then Gin.",
    ),
    say(
        "Gin scores all their deadwood plus {rules.gin_bonus}, with no layoffs. "
        "That makes {score}, and the first to {rules.target} wins! Tap Final score."
    ),
)

LESSON = Script("lesson", _DEALS, (*_KNOCK, *_UNDERCUT, *_GIN))
