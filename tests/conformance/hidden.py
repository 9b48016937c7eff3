"""What each game hides, written from its rules.

Each function takes the true events so far, and gives a script that agrees with all that the viewer
may know, and is drawn anew in all else. With no events, it gives a fresh script.
"""

from meyer_sdk.wire.cards import DECK

ENOUGH_DICE = 1000


def meyer(events, viewer, rng):
    throws, known = [], set()
    for event in events:
        if event.type == "dice_rolled":
            throws.append(event.dice)
            if event.shown or (event.seat == viewer and not event.blind):
                known.add(len(throws) - 1)
        elif event.type == "cup_lifted":
            known.add(len(throws) - 1)
    # A 32 might have had to be shown, so it is no stand-in for a hidden throw.
    not_32 = [[a, b] for a in range(1, 7) for b in range(1, 7) if {a, b} != {2, 3}]
    return _dice([dice if n in known else rng.choice(not_32) for n, dice in enumerate(throws)], rng)


def snyd(events, viewer, rng):
    lifted, this_round = [], []
    for event in events:
        if event.type == "hand_rolled":
            this_round.append(event)
        elif event.type == "cups_lifted":
            lifted, this_round = lifted + [hand.dice for hand in this_round], []
    hands = [
        h.dice if h.seat == viewer else rng.choices(range(1, 7), k=h.count) for h in this_round
    ]
    return _dice(lifted + hands, rng)


def brede_mette(events, viewer, rng):
    deck, known = DECK, set()
    for event in events:
        match event.type:
            case "deck_shuffled":
                deck = event.deck
            case "cards_dealt" | "cards_drawn" if event.seat == viewer:
                known.update(event.cards)
            case "cards_led" | "cards_added" | "pile_transferred":
                known.update(event.cards)
            case "trump_turned" | "card_beaten" | "cover_exchanged":
                known.add(event.card)
    unknown = [card for card in deck if card not in known]
    rng.shuffle(unknown)
    return {"deck": [card if card in known else unknown.pop() for card in deck]}


def _dice(throws, rng):
    dice = [die for throw in throws for die in throw]
    return {"dice": dice + rng.choices(range(1, 7), k=ENOUGH_DICE - len(dice))}


REDRAW = {"meyer": meyer, "snyd": snyd, "brede_mette": brede_mette}
