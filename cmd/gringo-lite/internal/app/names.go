package app

import "github.com/gringo-lite/gringo-lite/parser/source"

// Flags are the command's names for the settings that messages and results speak of.
var Flags = source.Names{
	source.GroundLimit: "--ground-limit",
	source.Budget:      "--budget",
	source.Rows:        "--rows",
	source.Constants:   "-c",
	source.Tables:      "--table",
	source.Records:     "--facts",
	source.Blanks:      "--blank",
	source.GroundText:  "--text",
	source.Profile:     "--profile",
	source.Why:         "--why",
	source.WhyNot:      "--why-not",
	source.Model:       "--model",
	source.Stability:   "--model without a view",
	source.Exact:       "--exact",
	source.Strict:      "--strict",
	source.Strong:      "--strong",
	source.Instances:   "--on",
	source.Universe:    "--on FILE",
	source.Record:      "--record",
	source.MarkedFile:  "--file",
	source.WholeResult: "--json",
	source.View:        "--view",
	source.Horizon:     "--horizon",
	source.IgnoreCosts: "--ignore-costs",
	source.Grid:        "--grid",
	source.Expected:    "--expect",
	source.Complete:    "--complete",
	source.Save:        "--save",
	source.Given:       "--given",
	source.Solution:    "--solution",
	source.Puzzles:     "--from",
}
