"""Random tables for any ruleset, from what the API says about it."""


def random_options(client, ruleset, rng):
    [info] = (info for info in client.rulesets() if info.id == ruleset)
    return {
        name: rng.choice(_values(schema))
        for name, schema in info.options_schema["properties"].items()
    }


def _values(schema):
    if schema["type"] == "integer":
        return range(schema["minimum"], schema["maximum"] + 1)
    return schema.get("enum", [True, False])


def anyones_move(table, rng):
    """Mostly the player on turn, but others too where the rules let them."""
    options = {seat: table.rules.legal_moves(table.play, seat) for seat in table.order}
    others = [seat for seat, moves in options.items() if moves]
    seat = rng.choice(others) if rng.random() < 0.3 else table.turn.seat
    # By type first, or a lift would drown among hundreds of bids.
    kind = rng.choice(sorted({move.type for move in options[seat]}))
    return seat, rng.choice([move for move in options[seat] if move.type == kind])
