# The rule of threshold:1.

def keep(turn):
    """Every die worth a point or less; with none, the lowest die."""
    cheap = [face for face in turn.roll if points(face) <= 1]
    return cheap or turn.roll[:1]
