package printing

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// assets reads a designer's files, and keeps the style that each brings under a class.
// A class is named by its content, so equal markup means an equal face.
type assets struct {
	job    *Job
	home   string // the game's folder
	limits runtime.Limits
	report *Report
	styles map[string]string
	// pictures holds the class for each path, or "" if it cannot be shown.
	pictures map[string]string
}

const largestAsset = 8 << 20

var mediaTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp", ".avif": "image/avif",
	".svg": "image/svg+xml", ".woff": "font/woff", ".woff2": "font/woff2", ".ttf": "font/ttf", ".otf": "font/otf",
}

func newAssets(job *Job, report *Report) *assets {
	limits := runtime.NewLibrary().WithLimits(runtime.Limits{FileSize: largestAsset}).Limits()
	return &assets{job, "content/" + job.Rules.Game(), limits, report, map[string]string{}, map[string]string{}}
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// read fails with fs.ErrNotExist if no library has the file.
func (a *assets) read(name string) ([]byte, error) {
	for i, folders := range [][]fs.FS{a.job.Libraries, a.job.VariantFolders} {
		inFolder := []string{name, strings.TrimPrefix(name, a.home+"/")}[i]
		for _, folder := range folders {
			if _, err := fs.Stat(folder, inFolder); !errors.Is(err, fs.ErrNotExist) {
				return yamlfile.Read(folder, inFolder, name, a.limits)
			}
		}
	}
	return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
}

func (a *assets) readText(name string) (string, error) {
	data, err := a.read(name)
	if err == nil {
		data, err = yamlfile.Text(name, data)
	}
	return string(data), err
}

// locate gives the path in the library of what a file in some folder names.
func (a *assets) locate(folder, name string) (string, error) {
	full := path.Join(folder, name)
	if strings.ContainsAny(name, `:\`) || strings.HasPrefix(name, "/") || !strings.HasPrefix(full, "content/") {
		return "", fmt.Errorf("%s is outside the library; put the file in the game's folder, and name it by a relative path", yamlfile.Quote(name))
	}
	return full, nil
}

// embedded is a picture or a font as a URL that holds it.
func (a *assets) embedded(name string) (string, error) {
	mediaType := mediaTypes[strings.ToLower(path.Ext(name))]
	if mediaType == "" {
		return "", fmt.Errorf("%s is no picture and no font", name)
	}
	data, err := a.read(name)
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data), err
}

// blankPicture is the source of each img. Its class brings the picture, which is then stored once.
const blankPicture = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="

// picture gives the class of an img that shows a file, or warns and gives "".
func (a *assets) picture(name string) string {
	class, known := a.pictures[name]
	if known || name == "" {
		return class
	}
	if url, err := a.embedded(name); err != nil {
		a.report.warn("a picture is left out: %v", err)
	} else {
		class = classFor(url)
		a.styles[class] = "." + class + "{content:url(" + url + ")}"
	}
	a.pictures[name] = class
	return class
}

func classFor(content string) string { return "g-a" + digest([]byte(content))[:12] }

var assetClass = regexp.MustCompile(`g-a[0-9a-f]{12}`)

// stylesFor gives the styles that some markup uses, each once.
func (a *assets) stylesFor(body markup) markup {
	var styles strings.Builder
	done := map[string]bool{}
	for _, class := range assetClass.FindAllString(string(body), -1) {
		if !done[class] {
			done[class] = true
			styles.WriteString(a.styles[class] + "\n")
		}
	}
	return markup(styles.String())
}
