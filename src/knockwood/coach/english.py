"""The coach's sentences in English, as the client's catalogue has them."""

from typing import Final

ENGLISH: Final = {
    # Any move
    "only_move": "It is the only move.",
    "close_call": "It is a close call, with little between the moves.",
    "no_one_cause": (
        "No one thing decides it, but the better move gains about {points, plural, one {# point} "
        "other {# points}}."
    ),
    # The score
    "score_decides": (
        "At {mine}–{theirs} the score decides: the better move earns fewer points, but its chance"
        " to win is {chance}%, not {instead}%."
    ),
    "small_win_will_do": "You need only {need} to reach {target}, so play for a quick knock.",
    "they_are_close": "They need only {need} to reach {target}, so one lost hand could end it.",
    "knock_goes_out": (
        "You need {need} to reach {target}, and a knock with {deadwood} gets there about "
        "{chance}% of the time."
    ),
    "gin_goes_out": (
        "You need {need} to reach {target}: gin is sure to get there, and a knock now only about "
        "{chance}% of the time."
    ),
    "undercut_goes_out": (
        "They need only {need} to reach {target}, and an undercut would give them that."
    ),
    # Taking the discard, or leaving it
    "takes_for_gin": "Taking {card} and throwing {other} gives you gin.",
    "makes_meld": "{card} melds with {all_of}, and cuts your deadwood from {before} to {deadwood}.",
    "swap_saves": "Swapping {other} for {card} cuts your deadwood from {before} to {deadwood}.",
    "within_limit": "That is within the knock limit of {limit}.",
    "swap_for_gin": (
        "With {card} in place of {other}, you have {count, plural, one {# live out} other {# live"
        " outs}} for gin ({all_of}), where you had {instead, plural, =0 {none} other {only #}}."
    ),
    "swap_for_outs": (
        "Holding {card} in place of {other} adds {count, plural, one {# live out} other {# live "
        "outs}} ({all_of})."
    ),
    "stock_melds": "A card from the stock is a live out only {chance}% of the time.",
    "no_meld": (
        "{card} makes no meld, and would save {saved, plural, =0 {no} other {only #}} deadwood."
    ),
    "melds_for_little": (
        "{card} could meld, but would save {saved, plural, =0 {no} other {only #}} deadwood."
    ),
    "draw_for_gin": (
        "You have {count, plural, one {# live out} other {# live outs}} for gin ({all_of}): about"
        " {chance}% from the stock."
    ),
    "draw_for_outs": (
        "You have {count, plural, one {# live out} other {# live outs}} ({all_of}): about "
        "{chance}% from the stock."
    ),
    "wait_for_outs": (
        "Show them nothing, and wait for your {count, plural, one {# live out} other {# live "
        "outs}} ({all_of})."
    ),
    "shows_a_card": "Taking the discard would show them a card in your hand.",
    "pass_voids": "Passing ends the hand with no score.",
    # Discarding
    "in_a_meld": (
        "{other} is melded with {all_of}: throwing it leaves {instead} deadwood, not {deadwood}."
    ),
    "regroups": (
        "Throwing {card} lets you meld {all_of} instead, which leaves {deadwood} deadwood, not "
        "{instead}."
    ),
    "less_deadwood": (
        "Throwing {card} leaves {deadwood} deadwood, and throwing {other} leaves {instead}."
    ),
    "more_gin_outs": (
        "Throwing {card} leaves {count, plural, one {# live out} other {# live outs}} for gin "
        "({all_of}), while {other} leaves {instead, plural, =0 {none} other {only #}}."
    ),
    "gin_likelier": (
        "Throwing {card} leaves likelier outs for gin: about {chance}% a draw, against {instead}%"
        " if you throw {other}."
    ),
    "knock_likelier": (
        "After throwing {card}, about {chance}% of draws let you knock, against {instead}% if you"
        " throw {other}."
    ),
    "more_outs": (
        "Throwing {other} gives up {count, plural, one {# live out} other {# live outs}} "
        "({all_of}), while {card} gives up {instead, plural, =0 {none} other {only #}}."
    ),
    "outs_likelier": (
        "{other} waits for likelier cards than {card}: about {chance}% of draws meld if you keep "
        "it, not {instead}%."
    ),
    "dead_outs": (
        "{card} has {count, plural, =0 {no live out} one {only # live out} other {only # live "
        "outs}}, with {all_of} dead."
    ),
    "more_ways": (
        "{other} still has {count, plural, one {# way} other {# ways}} to make a meld, and {card}"
        " has {instead, plural, =0 {none} other {only #}}."
    ),
    "has_no_outs": "{card} has no outs, and throwing it leaves {deadwood} deadwood.",
    "leaves_outs": (
        "Throwing {card} leaves {deadwood} deadwood and {count, plural, =0 {no live out} one {# "
        "live out} other {# live outs}}."
    ),
    "leaves_least": (
        "Throwing {card} leaves the least deadwood, {deadwood}, and {count, plural, =0 {no live "
        "out} one {# live out} other {# live outs}}."
    ),
    "leaves_gin_outs": (
        "Throwing {card} and playing on keeps {count, plural, one {# live out} other {# live "
        "outs}} for gin ({all_of}): about {chance}% a draw."
    ),
    "beats": (
        "That beats throwing {other} by {points, plural, =0 {very little} one {about # point} "
        "other {about # points}}."
    ),
    "last_discard": (
        "You will hardly draw again, and {card} {risk, plural, =0 {cannot meld for them} other "
        "{melds for them about #% of the time}}."
    ),
    "discard_voids": "The stock is used up, so any discard ends the hand with no score.",
    # What they want
    "sure_to_meld": "They picked up {all_of}, so {other} is sure to meld for them.",
    "near_pickup": (
        "They picked up {all_of}, so {other} melds for them about {risk}% of the time, against "
        "{safer}% for {card}."
    ),
    "cannot_meld": (
        "{card} cannot meld for them, as the cards for that are dead or yours, while {other} does"
        " about {risk}% of the time."
    ),
    "near_reject": (
        "They did not want {all_of}, so {card} is safer: it melds for them about {safer}% of the "
        "time, against {risk}% for {other}."
    ),
    "more_dangerous": (
        "{other} melds for them about {risk}% of the time, against {safer}% for {card}."
    ),
    "gives_gin": "Throwing {other} hands them gin about {risk}% of the time.",
    # Knocking, or playing on
    "big_gin_bonus": (
        "All eleven cards meld: big gin earns a bonus of {bonus}, with no layoffs and no undercut."
    ),
    "gin_bonus": (
        "A knock, discarding {card}, is gin: a bonus of {bonus}, with no layoffs and no undercut."
    ),
    "both_gin": "Throwing {card} or {other} leaves you gin, for the same score.",
    "knock_wins": (
        "A knock with {deadwood} wins about {chance}% of the time: they probably hold about "
        "{theirs} deadwood."
    ),
    "gin_is_far": (
        "Throwing {other} and playing on leaves {count, plural, one {# live out} other {# live "
        "outs}} for gin: only about {chance}% a draw."
    ),
    "gin_is_dead": (
        "Throwing {other} and playing on leaves no live out for gin, with {all_of} dead."
    ),
    "gin_needs_two": "If you throw {other} and play on, no single card gives you gin.",
    "no_more_draws": "With {stock} cards in the stock, you cannot count on another draw.",
    "opens_layoffs": "A knock that discards {other} would let them lay off {any_of}.",
    "undercut_odds": (
        "A knock with {deadwood} is undercut about {risk}% of the time: they probably hold about "
        "{theirs} deadwood."
    ),
    "undercut_by_layoffs": (
        "A knock with {deadwood} is undercut about {risk}% of the time, and they may lay off "
        "{any_of}."
    ),
    "keeps_drawing": (
        "Throwing {card} and playing on keeps {count, plural, one {# live out} other {# live "
        "outs}} ({all_of})."
    ),
    "can_undercut": (
        "Playing on with {deadwood} deadwood, you undercut any knock of {least} or more."
    ),
    "time_to_wait": "They probably still hold about {theirs} deadwood, so you have time.",
}
