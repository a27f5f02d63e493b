package render

import (
	"fmt"
	"strconv"

	"github.com/gringo-lite/gringo-lite/cmd/internal/profile"
)

// Profile returns a table of what the statements have cost to ground.
func Profile(result *profile.Profile) string {
	// The figures come first, since rules differ too much in length to line up after.
	stepsWidth := max(len("join steps"), len(withCommas(result.Total.Steps)))
	instancesWidth := max(len("instances"), len(withCommas(result.Total.Instances)))
	columns := func(time, instances, steps, what string) row {
		return row{fmt.Sprintf("%8s  %*s  %*s  %s", time, instancesWidth, instances, stepsWidth, steps, what)}
	}
	figures := func(f profile.Figures, what string) row {
		return columns(fmt.Sprintf("%.3fs", f.Time.Seconds()), withCommas(f.Instances), withCommas(f.Steps), what)
	}

	var statements []row
	for _, s := range result.Statements.Items {
		statements = append(statements, append(figures(s.Figures, place(s.Place)), profiledStatement(s)))
	}
	var sums []row
	if omitted := result.Statements.Omitted(); omitted > 0 {
		sums = append(sums, figures(result.Omitted, count(omitted, "other statement")))
	}
	sums = append(sums, figures(result.Overhead, "overhead"), figures(result.Total, "total"))

	var p page
	p.say("Grounding by statement, the most join steps first:")
	p.table([]row{columns("time", "instances", "join steps", "statement")})
	p.table(statements)
	p.table(sums)
	return p.String()
}

func profiledStatement(s profile.Statement) string {
	text := written(s.Text)
	if s.MoreFacts > 0 {
		text += " and " + count(s.MoreFacts, "more fact")
	}
	if s.Unfinished {
		text += "  <- stopped here"
	}
	return text
}

// withCommas returns "1,234,567" for a number that is not negative.
func withCommas(n int64) string { return groupDigits(strconv.FormatInt(n, 10)) }

func groupDigits(digits string) string {
	const group = 3
	for end := len(digits) - group; end > 0; end -= group {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}
