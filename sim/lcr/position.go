package lcr

import (
	"encoding/binary"
	"errors"
)

// A position is the seat to play and the turns of the first lap, then three
// bytes for each player from that seat on: the chips, and the turns missed.
const (
	positionHead = 2
	positionSeat = 3
	knockedOut   = 0xff // for the turns missed
)

// AppendPosition appends all that the rest of the deal depends on, as the seat
// to play sees it. Two deals under the same rules that append the same bytes go
// on alike. The bytes are not for storing: a release may change them.
func (d *Deal) AppendPosition(position []byte) []byte {
	if d == nil {
		return position
	}
	seat, turns := 0, 0
	if d.rules.Faces.HasWild() && !d.rules.Steal.Alike() {
		seat = d.seat
	}
	if d.rules.MaxDice == FirstLap {
		turns = min(d.turns, len(d.missed))
	}
	position = append(position, byte(seat), byte(turns))
	for place := range d.missed {
		seat := d.step(d.seat, place)
		missed := byte(d.missed[seat])
		if d.last.Out[seat] {
			missed = knockedOut
		}
		position = append(binary.LittleEndian.AppendUint16(position, uint16(d.last.Chips[seat])), missed)
	}
	return position
}

// SetPosition takes up a deal that was under way, with the same rules, where
// AppendPosition left it. If the seats all play alike, the one to play becomes seat 0.
func (d *Deal) SetPosition(position []byte) error {
	if d == nil || len(position) != positionHead+positionSeat*len(d.missed) || int(position[0]) >= len(d.missed) {
		return errors.New("that is not a position at this table")
	}
	t := &d.last
	d.seat, d.turns = int(position[0]), int(position[1])
	d.holders, d.in, t.Pot, t.End = 0, 0, d.rules.TotalChips(), PlayGoesOn
	for place := range d.missed {
		seat, player := d.step(d.seat, place), position[positionHead+positionSeat*place:]
		t.Chips[seat], d.missed[seat], t.Out[seat] = int(binary.LittleEndian.Uint16(player)), int(player[2]), player[2] == knockedOut
		t.Pot -= t.Chips[seat]
		d.holders += min(t.Chips[seat], 1)
		if !t.Out[seat] {
			d.in++
		}
	}
	if d.holders == 0 || d.in < 2 || t.Pot < 0 {
		d.buyIn()
		return errors.New("no deal under way has that position")
	}
	return nil
}

// AppendChips appends the position in which the seats hold so many chips and seat 0 is to
// play, after the first lap. Under a knock-out, those without chips are out.
func (r Rules) AppendChips(position []byte, chips []int) []byte {
	position = append(position, 0, byte(len(chips)))
	for _, held := range chips {
		position = append(binary.LittleEndian.AppendUint16(position, uint16(held)), 0)
		if held == 0 && r.KnockOut.on {
			position[len(position)-1] = knockedOut
		}
	}
	return position
}
