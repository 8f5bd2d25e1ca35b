# The rule of ladder:0/1/1/2: the fewer dice in hand, the less choosy.

# By dice in hand, the most points that a die may be worth.
LIMIT = {5: 0, 4: 1, 3: 1, 2: 2, 1: 6}

def keep(turn):
    """Every die within the limit; with none, the lowest die."""
    limit = LIMIT[len(turn.roll)]
    return [face for face in turn.roll if points(face) <= limit] or turn.roll[:1]
