package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

//go:embed encodings/course encodings/planning encodings/cliffs
var folders embed.FS

// programs returns a workload for each file in the folder of one of our own groups.
func programs(group string) []workload {
	folder, _ := fs.Sub(folders, "encodings/"+group) // it is embedded
	list, _ := programsIn(folder, group)
	return list
}

// givenPrograms returns a workload for each file in a folder of the user's.
func givenPrograms(path string) ([]workload, error) {
	list, err := programsIn(os.DirFS(path), filepath.Base(path))
	if err == nil && len(list) == 0 {
		err = fmt.Errorf("%s has no file that ends in .lp", path)
	}
	return list, err
}

// programsIn reads files that are each a whole program, and may give their flags on a first
// line "% args: ...".
func programsIn(folder fs.FS, group string) (list []workload, err error) {
	files, _ := fs.Glob(folder, "*.lp") // the pattern is well formed
	for _, file := range files {
		content, err := fs.ReadFile(folder, file)
		if err != nil {
			return nil, err
		}
		w := workload{group: group, name: strings.TrimSuffix(file, ".lp"), instance: written(string(content))}
		first, _, _ := strings.Cut(string(content), "\n")
		if flags, found := strings.CutPrefix(first, "% args:"); found {
			w.flags = flags
		}
		if strings.Contains(string(content), "#const seed") {
			w.flags = "-c seed=" + seedWord + " " + w.flags
		}
		list = append(list, w)
	}
	return list, nil
}
