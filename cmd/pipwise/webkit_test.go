package main

import (
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// A webKit is a WebDriver session in the engine that every browser on an iPhone uses.
type webKit struct {
	t       *testing.T
	address string
}

func (w webKit) send(method, path, body string) (value json.RawMessage, ok bool) {
	request, _ := http.NewRequest(method, w.address+path, bytes.NewBufferString(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return []byte(err.Error()), false
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&reply)
	return reply.Value, err == nil && response.StatusCode == http.StatusOK
}

// until repeats a command until it is taken, and gives anything but false.
func (w webKit) until(path, body string) json.RawMessage {
	w.t.Helper()
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if value, ok := w.send("POST", path, body); ok && string(value) != "false" {
			return value
		} else if time.Since(began) > time.Minute {
			w.t.Fatalf("%s gave %s", body, value)
		}
	}
}

func (w webKit) open(address string) { w.until("/url", `{"url": `+strconv.Quote(address)+`}`) }

func (w webKit) await(expression string) {
	w.t.Helper()
	w.until("/execute/sync", `{"args": [], "script": `+strconv.Quote("return Boolean("+expression+")")+`}`)
}

func (w webKit) click(element string) {
	w.t.Helper()
	w.await(element + ".getClientRects().length && (" + element + ".click(), true)")
}

func openWebKit(t *testing.T) webKit {
	t.Helper()
	if os.Getenv("PIPWISE_WEBKIT") == "" {
		t.Skip("it needs a display and WebKitWebDriver: see .ci/run")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(free.Addr().String())
	free.Close()
	driver := exec.Command("WebKitWebDriver", "--port="+port)
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = driver.Process.Kill(), driver.Wait() })
	w := webKit{t, "http://127.0.0.1:" + port + "/session"}
	var session struct{ SessionID string }
	if err := json.Unmarshal(w.until("", `{"capabilities": {}}`), &session); err != nil {
		t.Fatal(err)
	}
	w.address += "/" + session.SessionID
	t.Cleanup(func() { w.send("DELETE", "", "") })
	return w
}

func TestInWebKit(t *testing.T) {
	w, dir := openWebKit(t), t.TempDir()
	output(t, "lcr", "seats", "--players", "3-5", "--method", "exact", "--chart", filepath.Join(dir, "seats.html"))
	output(t, "threes", "advise", "--chart", filepath.Join(dir, "advisor.html"))
	page := host(t, dir)

	w.open(page + "seats.html")
	w.click(frame + the(`label:has([value="5"])`))
	w.await(shownChart + `[0].querySelectorAll("[data-value]").length === 5 && ` + frameFits)

	w.open(page + "advisor.html")
	for _, face := range "33256" {
		w.click(frame + the(`.faces [value="`+string(face)+`"]`))
	}
	w.click(frame + the(`.keeps [value="3 3"]`))
	w.await(frame + the(".ask") + `.textContent.includes("the 3 dice") && ` + frameFits)

	w.open(explore(t) + "lcr/seats?players=3&method=exact")
	w.click(the(`#field-players [data-step="1"]`))
	w.await(the("#answer:not([inert]) .command") + `.textContent.includes("--players 4") && ` + the("#answer img") + ".naturalWidth")
}
