# Plays to the table: stands on a sure win, and chases threes against a low score.

def keep(turn):
    """Threes and ones, unless the score to beat calls for something else."""
    limit = 1
    if turn.to_beat != None:
        total = turn.points + sum([points(face) for face in turn.roll])
        if turn.after == 0 and total < turn.to_beat:
            return turn.roll
        if turn.to_beat - turn.points <= 2:
            limit = 0
    return [face for face in turn.roll if points(face) <= limit] or turn.roll[:1]
