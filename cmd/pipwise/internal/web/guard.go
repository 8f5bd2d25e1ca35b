package web

import (
	"crypto/subtle"
	"net"
	"net/http"
	"strings"
	"time"
)

const loopback = "127.0.0.1"

// The limits, which docs/explorer.md states.
const (
	longestRequest = 256 << 10 // bytes of address and headers: room for a script, escaped
	longestScript  = 16 << 10  // bytes
	mostRequests   = 32        // at once
	mostRuns       = 2         // at once; others wait their turn
	mostTables     = 64        // in one question
	mostResults    = 16        // kept for redrawing
)

// policy lets a page run only our own script, and reach only this server.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'self'; frame-ancestors 'none'"

// guard keeps out all but the person who was given the address. Checking the
// host stops a site that points its own name at loopback.
func (s *Server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		host, origin := strings.TrimSuffix(r.Host, ":"+port), r.Header.Get("Origin")
		secret, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case host != loopback && host != "localhost", origin != "" && origin != "http://"+r.Host:
			http.Error(w, "The explorer answers only its own page, on this machine.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) != 1:
			http.Error(w, "Open the address that pipwise explore printed. It changes at every start.", http.StatusForbidden)
		case r.ContentLength != 0:
			http.Error(w, "A request has no body: its address says all.", http.StatusRequestEntityTooLarge)
		default:
			s.admit(next, w, r)
		}
	})
}

// admit serves a request if there is room for one more. Those that a page has
// just given up take a moment to end.
func (s *Server) admit(next http.Handler, w http.ResponseWriter, r *http.Request) {
	select {
	case s.requests <- struct{}{}:
		defer func() { <-s.requests }()
		next.ServeHTTP(w, r)
	case <-time.After(time.Second / 4):
		http.Error(w, "The explorer has too many requests at once. Close some of its tabs.", http.StatusTooManyRequests)
	}
}
