package shelf

import (
	"io/fs"
	"path"
	"strings"
)

const largestPicture = 8 << 20

var pictureTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".webp": "image/webp", ".avif": "image/avif", ".svg": "image/svg+xml",
}

// Picture returns an image under a library's content/, and its media type.
func (s *Shelf) Picture(name string) (data []byte, mediaType string, err error) {
	mediaType = pictureTypes[strings.ToLower(path.Ext(name))]
	if mediaType == "" || !fs.ValidPath(name) || !strings.HasPrefix(name, "content/") {
		return nil, "", fs.ErrNotExist
	}
	for _, folder := range s.folders {
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && info.Size() <= largestPicture {
			data, err = fs.ReadFile(folder, name)
			return data, mediaType, err
		}
	}
	return nil, "", fs.ErrNotExist
}
