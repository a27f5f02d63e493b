package main

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed encodings/course encodings/cliffs
var folders embed.FS

// programs returns a workload for each file in the folder of a group. Such a file
// makes its own instance, and gives its flags on a first line "% args: ...".
func programs(group string) (list []workload) {
	files, _ := fs.Glob(folders, "encodings/"+group+"/*.lp") // the pattern is well formed
	for _, file := range files {
		text, _ := folders.ReadFile(file) // it has just been listed
		first, _, _ := strings.Cut(string(text), "\n")
		flags := strings.TrimPrefix(first, "% args:")
		if strings.Contains(string(text), "#const seed") {
			flags = "-c seed=" + seedWord + " " + flags
		}
		list = append(list, workload{
			group: group,
			name:  strings.TrimSuffix(path.Base(file), ".lp"),
			files: "cmd/benchmark/" + file,
			flags: flags,
		})
	}
	return list
}
