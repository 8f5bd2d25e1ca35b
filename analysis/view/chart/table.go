package chart

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
)

// An oval is a circle round the origin, drawn out upwards and downwards by
// straight sides.
type oval struct{ radius, straight float64 }

func (o oval) length() float64 { return 2 * (math.Pi*o.radius + o.straight) }

func (o oval) inset(by float64) oval { return oval{o.radius - by, o.straight} }

// at is the point some way clockwise from the bottom, and the way out from there.
func (o oval) at(distance float64) (at, out point) {
	quarter := math.Pi * o.radius / 2
	up := min(max(distance-quarter, 0), o.straight)
	down := min(max(distance-3*quarter-o.straight, 0), o.straight)
	sin, cos := math.Sincos((distance - up - down) / o.radius)
	out = point{-sin, cos}
	return point{0, o.straight/2 - up + down}.toward(out, o.radius), out
}

// touches tells whether a box reaches inside the oval.
func (o oval) touches(b box) bool {
	near := b.nearest(point{})
	return math.Hypot(near.x, max(0, math.Abs(near.y)-o.straight/2)) < o.radius-slack
}

// A table is one table of a ring, measured from its centre. The first seat is at
// the bottom, so that the starter's left and right are the reader's.
type table struct {
	figure.Table
	oval        // through the seats
	index       int
	width       float64 // that it may take
	least       float64 // the radius under which it should not go to fit a height
	comfortable float64 // the radius at which it reads well
	title, fair block
	seatRadius  float64
	labels      []seatLabel
	bounds      box // of the seats and labels
}

// A seatLabel is the words by a seat.
type seatLabel struct {
	name, value, note block
	inline            bool // the name and the value share a line
	box               box
	anchor            anchor
	leader            []point // if the words had to stand off from the seat
}

const (
	mostNumbered = 40 // past this, only the seats that stand out are labelled
	seatPitch    = 21 // the least from one numbered seat to the next
	wordGap      = 4
	labelGap     = 4  // from a seat to its label
	largestGap   = 18 // and from its centre, at a table of the least size
	noteLead     = 14 // added for an annotation, to make room for its line
)

func (t *table) numbered() bool { return len(t.Seats) <= mostNumbered }

func leastRadius(seats int) float64 {
	if seats > mostNumbered {
		return 70
	}
	return max(32, float64(seats)*seatPitch/(2*math.Pi))
}

func (t *table) headingRoom() float64 {
	if t.title.h+t.fair.h == 0 {
		return 0
	}
	return t.title.h + t.fair.h + 4
}

func (t *table) height() float64 { return t.headingRoom() + t.bounds.height() }

// centre is where the table's centre goes, in a place that has some height to spare.
func (t *table) centre(left, top, spare float64) point {
	return point{left + t.width/2, top + spare/2 + t.headingRoom() - t.bounds.top}
}

// clearOf tells whether the table and its labels keep out of an area.
func (t *table) clearOf(area box, centre point) bool {
	area = box{area.left - centre.x, area.top - centre.y, area.right - centre.x, area.bottom - centre.y}.grow(8, 8)
	return !t.inset(-t.seatRadius).touches(area) && !slices.ContainsFunc(t.labels, func(s seatLabel) bool {
		return s.box.overlaps(area)
	})
}

func (t *table) clothRadius() float64 { return t.radius - t.seatRadius - 4 }

// track is the line of the die and the arrow, inside the table's edge.
func (t *table) track() oval { return oval{t.clothRadius() - min(t.clothRadius()*0.3, 15), t.straight} }

func (t *table) seat(i int) (at, out point) {
	return t.at(t.length() * float64(i) / float64(len(t.Seats)))
}

// fit makes the table the largest circle, up to a radius, that has room for its
// labels within a height. Failing that it is a circle that reads well, and
// failing that it is drawn out until it does have room.
func (t *table) fit(largest, height float64) {
	const step = 3
	least := leastRadius(len(t.Seats))
	largest = max(least, min(largest, t.width/2))
	for radius := min(largest, height/2); radius >= min(t.least, largest)-slack; radius -= step {
		if t.arrange(oval{radius, 0}) && t.bounds.height() <= height {
			return
		}
	}
	for radius := min(largest, max(least, min(t.comfortable, t.width/3))); radius >= least-slack; radius -= step {
		if t.arrange(oval{radius, 0}) {
			return
		}
	}
	// At this radius the widest label has room at the side.
	radius := min(largest, t.comfortable)
	for _, label := range t.labels[1:] {
		radius = min(radius, t.width/2-label.size().x-label.lead()-largestGap)
	}
	for straight := max(0, math.Pi*(least-radius)); !t.arrange(oval{radius, straight}); {
		straight += max(8, straight/16)
	}
}

// arrange seats the players round an oval, and tells whether all labels found room.
func (t *table) arrange(o oval) bool {
	t.oval = o
	t.seatRadius = min(o.length()/float64(len(t.Seats))*0.45, max(o.radius*0.2, 10), 24)
	if o.straight > 0 || o.radius <= leastRadius(len(t.Seats)) {
		t.seatRadius = min(t.seatRadius, largestGap-labelGap-2)
	}
	t.bounds = around(point{}, o.radius+t.seatRadius+1).grow(0, o.straight/2)
	// Labels at the sides have least choice, so they go first.
	order := make([]int, len(t.Seats))
	sideways := make([]float64, len(t.Seats))
	for i := range order {
		_, out := t.seat(i)
		order[i], sideways[i] = i, math.Round(math.Abs(out.x)*1000)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sideways[b], sideways[a]) })
	var taken []box
	for _, i := range order {
		if t.labels[i].size().y == 0 {
			continue
		}
		if !t.placeLabel(i, taken) {
			return false
		}
		label := t.labels[i]
		apart := label.box.grow(wordGap, 0)
		if label.size().y > label.value.leading { // or its lines would seem to run on into the next label's
			apart = apart.grow(0, 3)
		}
		taken = slices.Concat(taken, []box{apart}, trail(label.leader))
		t.bounds.top, t.bounds.bottom = min(t.bounds.top, label.box.top), max(t.bounds.bottom, label.box.bottom)
	}
	return t.bounds.width() <= t.width
}

func (s seatLabel) size() point {
	if s.inline {
		return point{max(s.name.w+wordGap+s.value.w, s.note.w), s.value.h + s.note.h}
	}
	return point{max(s.name.w, s.value.w, s.note.w), s.name.h + s.value.h + s.note.h}
}

func (s seatLabel) lead() float64 {
	if s.note.h > 0 {
		return noteLead
	}
	return 0
}

// placeLabel moves a seat's words outwards until they are clear of the table and of others.
func (t *table) placeLabel(i int, taken []box) bool {
	const farthest, needsLeader = 40, 9
	label := &t.labels[i]
	at, out := t.seat(i)
	size, side := label.size(), min(max(out.x*4, -1), 1)
	label.anchor = anchor(1-math.Round(side*0.75)) / 2
	for extra := label.lead(); extra <= farthest+label.lead(); extra += 2 {
		tip := at.toward(out, t.seatRadius+labelGap+extra)
		left, top := tip.x+(side-1)*size.x/2, tip.y+(out.y-1)*size.y/2
		// Words above or below the table may slide to keep in; those beside it have nowhere to go.
		slid := min(max(left, -t.width/2), t.width/2-size.x)
		if math.Abs(slid-left) > slack && math.Abs(out.y) < 0.8 {
			return false
		}
		left = slid
		label.box, label.leader = box{left, top, left + size.x, top + size.y}, nil
		if extra >= needsLeader {
			label.leader = []point{at.toward(out, t.seatRadius+1), at.toward(out, t.seatRadius+labelGap+extra-2)}
		}
		if !t.inset(-t.seatRadius-2).touches(label.box) && !slices.ContainsFunc(taken, label.box.overlaps) {
			return !slices.ContainsFunc(trail(label.leader), func(step box) bool {
				return slices.ContainsFunc(taken, step.grow(-1, -1).overlaps)
			})
		}
	}
	return false
}
