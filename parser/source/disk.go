package source

import (
	"errors"
	"io/fs"
	"os"
)

// Open reads the file at path, as [Read] does. Its error is the bare cause,
// without the path.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil { // the size only saves copying
		return Read(path, file)
	}
	if info.IsDir() {
		return nil, errors.New("it is a folder; name the files in it")
	}
	return read(path, file, info.Size())
}

func withoutPath(err error) error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}
