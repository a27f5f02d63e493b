package report

import (
	"archive/zip"
	"io"
	"strings"
	"time"
)

// Zip returns the text of a zip that holds reports, whose paths have slashes.
// It is not compressed, so the first report's opening tells it from other zips.
func Zip(reports []Report) string {
	var text strings.Builder
	w := zip.NewWriter(&text)
	for _, r := range reports { // a builder takes everything
		file, _ := w.CreateHeader(&zip.FileHeader{Name: r.Path, Method: zip.Store, Modified: time.Now()})
		_, _ = io.WriteString(file, r.Text)
	}
	_ = w.Close()
	return text.String()
}
