package lsp

import (
	"net/url"
	"path/filepath"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// A folder is where the names of files start. A file has one name, whichever path or link
// leads to it, and within the folder that is short enough for a message.
type folder struct {
	path        string // as the editor spells it
	resolved    string // without symbolic links
	isWorkspace bool   // the user has opened it
}

func folderAt(path string) folder {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return folder{path: path, resolved: resolve(path)}
}

// resolve follows the symbolic links in a path, whose end need not exist.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// nameOf returns the name of the file at a path, which may start at the folder.
func (f folder) nameOf(path string) string {
	path = resolve(f.pathTo(path))
	if name, err := filepath.Rel(f.resolved, path); err == nil && filepath.IsLocal(name) {
		return name
	}
	return path
}

func (f folder) pathTo(name string) string {
	switch {
	case filepath.IsAbs(name):
		return name
	case filepath.IsLocal(name):
		return filepath.Join(f.path, name)
	}
	return filepath.Join(f.resolved, name) // ".." leaves the folder itself, not a link to it
}

// pathOf reports false for a text that is no file, such as one that was never saved.
func pathOf(uri protocol.DocumentUri) (path string, isFile bool) {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return uri, false
	}
	path = parsed.Path
	if drive := strings.TrimPrefix(path, "/"); parsed.Host == "" && filepath.VolumeName(drive) != "" {
		path = drive
	} else if parsed.Host != "" {
		path = "//" + parsed.Host + path
	}
	return filepath.FromSlash(path), true
}

func uriOf(path string) protocol.DocumentUri {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if share, isRemote := strings.CutPrefix(uri.Path, "//"); isRemote {
		uri.Host, uri.Path, _ = strings.Cut(share, "/")
	}
	return uri.String()
}
