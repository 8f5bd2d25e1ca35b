package analysis

import (
	"encoding/json"
	"iter"
	"reflect"

	"dice.example/pipwise.git/analysis/answer"
)

// ByTable yields each table with a result for it alone, as if the question had
// listed no other. It yields nothing while the result has no numbers.
func (r *Result) ByTable() iter.Seq2[Table, *Result] {
	return func(yield func(Table, *Result) bool) {
		tables, _ := byTable(r, "tables", func(_ answer.Topic, _ *answer.Evidence, t Table, _ int) Table { return t })
		for i, table := range tables {
			q, alone := narrowed(r.question, i), *r.gathered
			alone.Question = q.topic()
			alone.Saved, _ = json.Marshal(q) // it is a part of one that was saved
			alone.Tables = alone.Tables[i : i+1]
			if !yield(table, &Result{q, &alone}) {
				return
			}
		}
	}
}

// narrowed returns a question about just one of another's tables. A game of the
// user's own lists them as Players.
func narrowed(q Question, table int) Question {
	value := reflect.New(reflect.TypeOf(q)).Elem()
	value.Set(reflect.ValueOf(q))
	tables := value.FieldByName("Tables")
	if !tables.IsValid() {
		tables = value.FieldByName("Players")
	}
	tables.Set(tables.Slice3(table, table+1, table+1))
	return value.Interface().(Question)
}
