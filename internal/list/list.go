// Package list has what package slices lacks.
package list

import "slices"

// Map applies f to each item.
func Map[From, To any](items []From, f func(From) To) []To {
	mapped := make([]To, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// AppendNew appends an item that the list does not hold yet.
func AppendNew[T comparable](items []T, item T) []T {
	if slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}

// Times makes a list of f(0) up to f(n-1).
func Times[T any](n int, f func(i int) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = f(i)
	}
	return items
}

// Where returns the items that pass a test.
func Where[List ~[]T, T any](items List, test func(T) bool) List {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// Last returns the last item.
func Last[T any](items []T) T { return items[len(items)-1] }
