package homework

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gringo-lite/gringo-lite/parser/source"
)

// idHomework is the id of all mistakes in a homework file.
const idHomework = "homework"

// A table is one of TOML, with the places that the decoder does not keep. To ask it for a
// value of the wrong type reports a mistake, and gives the zero value.
type table struct {
	values map[string]any
	*layout
	mistakes *source.Diagnostics // of the whole file
}

// A layout is where a table and its keys stand. What is written inline has only the place of its line.
type layout struct {
	span  source.Span
	keys  map[string]source.Span
	items map[string][]*layout // of each [[key]]
}

// decode returns the outermost table of file.
func decode(file *source.File) (table, error) {
	t := table{mistakes: new(source.Diagnostics)}
	err := toml.Unmarshal([]byte(file.Text), &t.values)
	if err == nil {
		t.layout = layoutOf(file)
		return t, nil
	}
	at := source.Span{File: file}
	if syntax := new(toml.DecodeError); errors.As(err, &syntax) {
		at = file.At(syntax.Position())
	}
	mistake := source.Errorf(at, "this is not TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
	return t, source.Diagnostics{mistake.WithID(idHomework).WithHint(`a line is [[part]], key = "text" or key = 1.5; write / in a path`)}
}

// layoutOf finds the places in a file that has no error of syntax.
func layoutOf(file *source.File) *layout {
	top := &layout{span: source.Span{File: file}, keys: map[string]source.Span{}, items: map[string][]*layout{}}
	current := top
	var parser unstable.Parser
	for parser.Reset([]byte(file.Text)); parser.NextExpression(); {
		expression := parser.Expression()
		keys := expression.Key()
		keys.Next()
		key := keys.Node()
		name := string(key.Data)
		span := source.Span{File: file, Start: int(key.Raw.Offset), End: int(key.Raw.Offset + key.Raw.Length)}
		if expression.Kind == unstable.KeyValue {
			current.keys[name] = span
			continue
		}
		top.keys[name] = span
		current = &layout{span: span, keys: map[string]source.Span{}}
		if keys.IsLast() {
			top.items[name] = append(top.items[name], current)
		}
	}
	return top
}

func (t table) has(key string) bool { return t.values[key] != nil }

func (t table) spanOf(key string) source.Span {
	if span, isKnown := t.keys[key]; isKnown {
		return span
	}
	return t.span
}

func (t table) report(d source.Diagnostic) { *t.mistakes = append(*t.mistakes, d.WithID(idHomework)) }

func (t table) reportAt(key, format string, args ...any) {
	t.report(source.Errorf(t.spanOf(key), format, args...))
}

// allow reports each key that is none of these.
func (t table) allow(keys ...string) {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if slices.Contains(keys, key) {
			continue
		}
		mistake := source.Errorf(t.spanOf(key), "the key %s is not known here", key).WithHint("the keys are %s", strings.Join(keys, ", "))
		if meant, isNear := source.Nearest(strings.ToLower(key), keys); isNear && !t.has(meant) {
			mistake = mistake.WithHint("did you mean %s?", meant)
			t.values[meant] = t.values[key] // its lack is no second mistake
			t.keys[meant] = t.spanOf(key)
		}
		t.report(mistake)
	}
}

func (t table) require(key, hint string) {
	if !t.has(key) {
		t.report(source.Errorf(t.span, "this part has no %s", key).WithHint("%s", hint))
	}
}

func (t table) text(key string) string {
	text, _ := t.values[key].(string)
	if t.has(key) && text == "" {
		t.reportAt(key, "%s takes one text in quotes, which is not empty", key)
	}
	return text
}

// texts takes one text for a list of one.
func (t table) texts(key string) (texts []string) {
	if !t.has(key) {
		return nil
	}
	items, isList := t.values[key].([]any)
	if !isList {
		items = []any{t.values[key]}
	}
	for _, item := range items {
		text, _ := item.(string)
		texts = append(texts, text)
	}
	if texts == nil || slices.Contains(texts, "") {
		t.reportAt(key, `%s takes a name in quotes, or a list of them such as ["a", "b"]`, key)
	}
	return texts
}

func (t table) number(key string) float64 {
	switch value := t.values[key].(type) {
	case int64:
		return float64(value)
	case float64:
		return value
	case nil:
	default:
		t.reportAt(key, "%s takes a number, without quotes", key)
	}
	return 0
}

func (t table) tables(key string) (tables []table) {
	items, isList := t.values[key].([]any)
	for i, item := range items {
		values, isTable := item.(map[string]any)
		isList = isList && isTable
		place := &layout{span: t.spanOf(key), keys: map[string]source.Span{}}
		if i < len(t.items[key]) {
			place = t.items[key][i]
		}
		tables = append(tables, table{values, place, t.mistakes})
	}
	if t.has(key) && !isList {
		t.reportAt(key, "each %s begins with a line [[%[1]s]], in double brackets", key)
		return nil
	}
	return tables
}
