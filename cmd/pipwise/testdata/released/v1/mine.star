def keep(turn):
    """Uses all that a script is given."""
    total = turn.points + sum([points(face) for face in turn.roll])
    if turn.to_beat != None and turn.after == 0 and total + turn.tied <= turn.to_beat:
        return turn.roll
    if turn.may_reroll and turn.roll[0] == 6:
        return []
    return turn.roll[:max(turn.must_keep, len([face for face in turn.roll if face in (3, 1)]))]
