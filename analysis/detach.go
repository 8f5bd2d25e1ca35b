package analysis

import "reflect"

// detached returns a copy of a question that shares nothing that its owner could
// change. Callers reuse their slices from one question to the next, and a
// result works its answer out later.
func detached(q Question) Question {
	original := reflect.Indirect(reflect.ValueOf(q))
	value := reflect.New(original.Type()).Elem()
	value.Set(original)
	detach(value)
	return value.Interface().(Question)
}

func detach(v reflect.Value) {
	switch {
	case !v.CanSet() || v.IsZero():
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			detach(field)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case v.Kind() == reflect.Pointer:
		target := reflect.New(v.Type().Elem())
		target.Elem().Set(v.Elem())
		v.Set(target)
		detach(target.Elem())
	}
}
