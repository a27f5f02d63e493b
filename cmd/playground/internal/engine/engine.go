// Package engine answers the page's requests, by running the analyses on files in memory.
// Package protocol says what can be asked. Nothing here knows of a browser.
//
// [Engine.Call] decodes a request, opens a session for its program, runs one method and
// encodes the result. A method only translates: from the request to that of an analysis, and
// from the analysis's places and ground terms to ranges and cells. Its error and the
// warnings on the way become the messages of the result. So
//
//	e.Call("solve", `{"program":{"files":[{"name":"a.lp","text":"a."}]},"count":1}`, 0)
//
// gives, in short, {"status":"satisfiable","answers":[{"atoms":["a"]}]}.
//
// The only state between two calls is the latest search, which a later call may go on with.
package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/protocol"
)

// An Engine serves one call at a time.
type Engine struct {
	progress func(json []byte)
	search   *search // nil unless it can go on
}

// New returns an engine that tells progress of each [protocol.Progress], as JSON.
func New(progress func(json []byte)) *Engine { return &Engine{progress: progress} }

// methods has the implementation of each of [protocol.Methods].
var methods = map[string]method{
	"check":       methodOf((*call).check),
	"targets":     methodOf((*call).targets),
	"solve":       methodOf((*call).solve),
	"puzzle":      methodOf((*call).puzzle),
	"forced":      methodOf((*call).forced),
	"readTable":   methodOf((*call).readTable),
	"readRecords": methodOf((*call).readRecords),
	"writeClues":  methodOf((*call).writeClues),
	"explain":     methodOf((*call).explain),
	"atoms":       methodOf((*call).atoms),
	"graph":       methodOf((*call).graph),
	"compare":     methodOf((*call).compare),
}

// Call runs a method for at most so long, or without a limit if that is 0. Its error is
// for a request that is none of the protocol's. Any other stands in the result.
func (e *Engine) Call(name string, request []byte, limit time.Duration) (result []byte, err error) {
	m, isKnown := methods[name]
	if !isKnown {
		return nil, fmt.Errorf("there is no method %q", name)
	}
	ctx := context.Background()
	if limit > 0 {
		limited, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		ctx = punctual{limited}
	}
	return m.run(ctx, &call{engine: e, limit: limit}, request)
}

// A punctual context ends on time for a loop that only asks for its error. Under WebAssembly
// nothing preempts such a loop, so the timer would never get its turn.
type punctual struct{ context.Context }

func (p punctual) Err() error {
	if deadline, _ := p.Deadline(); time.Until(deadline) <= 0 {
		<-p.Done()
	}
	return p.Context.Err()
}

// A method turns the JSON of a request into that of its result.
type method struct {
	request, result reflect.Type // which a test holds against the protocol
	run             func(ctx context.Context, c *call, request []byte) ([]byte, error)
}

// A result is a pointer to a type that embeds [protocol.Report].
type result[T any] interface {
	*T
	SetReport(protocol.Report)
}

// methodOf wraps a function that fills in as much of its result as it can.
func methodOf[Request, T any, Result result[T]](fill func(*call, context.Context, Request, Result) error) method {
	run := func(ctx context.Context, c *call, text []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(text, &request); err != nil {
			return nil, err
		}
		r := Result(new(T))
		err := fill(c, ctx, request, r)
		r.SetReport(c.report(err))
		return encode(r), nil
	}
	return method{reflect.TypeFor[Request](), reflect.TypeFor[T](), run}
}

func (e *Engine) tell(progress protocol.Progress) { e.progress(encode(&progress)) }

// encode returns the JSON of what value points to, in which no list is null.
func encode[T any](value *T) []byte {
	fillLists(reflect.ValueOf(value))
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // the protocol has only plain data, which always encodes
	}
	return text
}

func fillLists(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fillLists(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Tag.Get("json") != "-" {
				fillLists(v.Field(i))
			}
		}
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := range v.Len() {
			fillLists(v.Index(i))
		}
	}
}
