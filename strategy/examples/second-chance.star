# Takes the re-roll where the rules have one: try it with --rules atlas.

def keep(turn):
    """Threes and ones; with nothing under a four, the re-roll."""
    if turn.may_reroll and points(turn.roll[0]) >= 4:
        return []
    cheap = [face for face in turn.roll if points(face) <= 1]

    # After a re-roll must_keep is 2.
    return turn.roll[:max(len(cheap), turn.must_keep)]
