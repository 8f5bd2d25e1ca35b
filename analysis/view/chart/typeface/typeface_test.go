package typeface

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
)

func familyOf(t *testing.T, file []byte) *Family {
	t.Helper()
	f, err := Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return NewFamily(f, f)
}

func TestLettersStandInTheOrderOfTheirScript(t *testing.T) {
	for typed, want := range map[string]string{
		"plain (12)":            "plain (12)",
		"אבג?":                  "?גבא",
		"אבג wins, again!":      "גבא wins, again!",
		"Seat 3: אב גד wins":    "Seat 3: דג בא wins",
		"אב 12.5% גד":           "דג 12.5% בא",
		"אב 12 wins":            "12 בא wins",
		"so אב 12 גד wins":      "so דג 12 בא wins",
		"אב (34) beats גד, ok":  ")34( בא beats דג, ok",
		"אב גד keep one 3 הו.":  ".וה keep one 3 דג בא",
		"optimal אב גד?":        "?דג בא optimal",
		rightToLeftMark + "ok?": "?ok",
		leftToRightMark + "אב?": "בא?",
	} {
		got := ""
		for _, letter := range Default().Regular.Set(typed).Letters {
			got += string(letter.Rune)
		}
		if got != want {
			t.Errorf("%+q is drawn as %+q, want %+q", typed, got, want)
		}
	}
}

func TestBracketsFaceTheirWords(t *testing.T) {
	w := Default().Regular
	if w.Set("(אב)").Glyphs[0].Outline != w.Set("(").Glyphs[0].Outline {
		t.Error("the leftmost bracket opens to the left")
	}
}

func TestPairsAreKerned(t *testing.T) {
	w := Default().Regular
	together, apart := w.Width("AV"), w.Width("A")+w.Width("V")
	if together >= apart || w.Set("AV").Width != together {
		t.Errorf("AV measures %v and is set %v wide; its letters take %v", together, w.Set("AV").Width, apart)
	}
}

// collection puts font files one after another, and moves the offsets of their tables to match.
func collection(fonts ...[]byte) []byte {
	header := binary.BigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	var body []byte
	for _, file := range fonts {
		start := uint32(12 + 4*len(fonts) + len(body))
		header = binary.BigEndian.AppendUint32(header, start)
		file = slices.Clone(file)
		for table := range int(binary.BigEndian.Uint16(file[4:])) {
			offset := file[12+16*table+8:]
			binary.BigEndian.PutUint32(offset, start+binary.BigEndian.Uint32(offset))
		}
		body = append(body, file...)
	}
	return append(header, body...)
}

func TestACollectionGivesBothWeightsOfItsFirstFamily(t *testing.T) {
	f := familyOf(t, collection(goitalic.TTF, gomonobold.TTF, gobold.TTF, goregular.TTF))
	if !reflect.DeepEqual(f.Regular.Set("Dice"), familyOf(t, goregular.TTF).Regular.Set("Dice")) {
		t.Error("the regular weight is not Go Regular")
	}
	if !reflect.DeepEqual(f.Bold.Set("Dice"), familyOf(t, gobold.TTF).Bold.Set("Dice")) {
		t.Error("the bold weight is not Go Bold")
	}
	if rules, family := f.CSS(); rules != "" || !strings.Contains(family, "'Go'") {
		t.Errorf("a page, which cannot use a collection, gets %.40q for %s", rules, family)
	}
}

func TestADamagedFontIsAnError(t *testing.T) {
	for tag, damage := range map[string]func(table []byte){
		"loca": func(table []byte) { table[8] = 0xFF },                            // a glyph past the file's end
		"head": func(table []byte) { binary.BigEndian.PutUint16(table[18:], 16) }, // units to the em
	} {
		file := slices.Clone(goregular.TTF)
		damage(tableOf(file, tag))
		if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", tag, err)
		}
	}
}

// tableOf returns a font file from the start of one of its tables.
func tableOf(file []byte, tag string) []byte {
	return file[binary.BigEndian.Uint32(file[bytes.Index(file, []byte(tag))+8:]):]
}

func TestAFontsTermsAreRead(t *testing.T) {
	terms := map[uint16]bool{0: false, 2: true, 4: false, 8: false, 6: false, 0x108: false, 0x208: true}
	for fsType, restricted := range terms {
		file := slices.Clone(goregular.TTF)
		binary.BigEndian.PutUint16(tableOf(file, "OS/2")[8:], fsType)
		f := familyOf(t, file)
		if rules, _ := f.CSS(); f.Restricted != restricted || (rules == "") != restricted {
			t.Errorf("with fsType %#x, Restricted is %v and a page gets %.40q", fsType, f.Restricted, rules)
		}
	}
}
