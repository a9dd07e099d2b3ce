// Command notices writes the licences of all that a program links, for its archive or package:
//
//	go run ./cmd/internal/notices OUTPUT PACKAGE OS/ARCH...
package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: notices OUTPUT PACKAGE OS/ARCH...")
	}
	text, err := notices(os.Args[2], os.Args[3:])
	if err == nil {
		err = os.WriteFile(os.Args[1], text, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

var noticeFile = regexp.MustCompile(`(?i)^(.*-)?(licen[cs]e|copying|notice|patents)[^.]*(\.(md|txt))?$`)

func notices(program string, targets []string) ([]byte, error) {
	folders, err := linkedModules(program, targets)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBufferString("Grimoire includes the following software, under these terms.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		entries, _ := os.ReadDir(folders[module])
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !noticeFile.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", module, folders[module])
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(folders[module], entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(out, "\n======== %s: %s\n\n%s", module, entry.Name(), text)
		}
	}
	return out.Bytes(), nil
}

// linkedModules gives each one's folder. Go's own licence is the same as that of its
// golang.org/x modules, which is used since some systems install Go without the file.
func linkedModules(program string, targets []string) (map[string]string, error) {
	folders := map[string]string{}
	for _, target := range targets {
		system, machine, _ := strings.Cut(target, "/")
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", program)
		list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+machine), os.Stderr
		lines, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(lines)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
			folders[module] = folder
		}
	}
	folders["Go's runtime and standard library"] = folders["golang.org/x/text"]
	return folders, nil
}
