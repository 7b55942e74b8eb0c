"""“Watch how to play”: one hand, from the deal to the score."""

from .script import Deal, Script, say, they, you

_DEAL = Deal("4S 4H 4C 7D 8D QC QH 3H KS 9C", "JH JD AC 2C 9D 5H 8S KH 7C QD", "JS", "6D 3C TS 2S")

_STEPS = (
    say("Each player gets ten cards. The aim is to arrange them into melds."),
    say("Three or four of a kind is a meld called a set.", "4S 4H 4C"),
    say(
        "The other cards are deadwood. Yours add up to {deadwood}, and lower is better.",
        "3H 7D 8D 9C QC QH KS deadwood",
    ),
    you("pass", "First you are offered the face-up card. You have no use for [JS], so you pass."),
    they("take, discard KH", "Rabbit takes it, and throws another card away."),
    you("draw", "A turn starts with the top discard or a card from the stock. You draw."),
    say("Three or more in a row, in one suit, is the other meld: a run.", "6D 7D 8D"),
    you("discard KS", "A turn ends with a discard. [KS] counts 10 and fits nothing."),
    they("draw, discard 8S", "Rabbit draws and discards."),
    you("draw", "[8S] makes no meld, so you draw again."),
    you("discard 9C", "Rabbit took [JS], and may want [TS] too. [9C] is the safer discard."),
    they("draw, discard QD", "Rabbit’s turn."),
    you("take", "[QD] makes a set of your queens, so you take it."),
    you(
        "knock TS",
        "Without [TS], your deadwood is {rules.knock_limit} or less. You knock, to end the hand.",
    ),
    say("Rabbit may lay off [9D] on your run, so it no longer counts."),
    say("Rabbit has {their_deadwood} deadwood and you have {deadwood}. You score {points}."),
    say("Hands are dealt until someone reaches {rules.target}. Now try it yourself!"),
)

DEMONSTRATION = Script("demonstration", (_DEAL,), _STEPS)
