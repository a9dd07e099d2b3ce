package printing

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdpio "github.com/chromedp/cdproto/io"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed measure.js
var measureScript string

// patience bounds each step, so that a browser that hangs ends the command.
const patience = 5 * time.Minute

func findBrowser(chosen string) (string, error) {
	if chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("the browser %s is not a program that can be run", chosen)
		}
		return path, nil
	}
	candidates := strings.Fields("google-chrome google-chrome-stable chromium chromium-browser chrome microsoft-edge microsoft-edge-stable msedge")
	for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
		for _, root := range []string{"/", os.Getenv("HOME")} {
			candidates = append(candidates, filepath.Join(root, "Applications", app+".app", "Contents", "MacOS", app))
		}
	}
	for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
		for _, app := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			if root := os.Getenv(variable); root != "" {
				candidates = append(candidates, filepath.Join(root, app))
			}
		}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", errors.New("this format needs Chrome, Chromium or Edge, and none was found; install one, or name it with --browser")
}

// browser is one tab of a browser that has a new profile and can look up no host.
type browser struct {
	ctx   context.Context
	close func()
}

func startBrowser(ctx context.Context, program string) (*browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		chromedp.Flag("font-render-hinting", "none"), chromedp.Flag("disable-lcd-text", true),
		chromedp.WSURLReadTimeout(time.Minute), chromedp.StartTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it does not start as root otherwise
	}
	allocator, release := chromedp.NewExecAllocator(ctx, options...)
	tab, cancel := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {})) // real failures are returned
	b := &browser{tab, func() {
		cancel()
		release()
	}}
	if err := chromedp.Do(tab); err != nil {
		b.close()
		return nil, fmt.Errorf("%s did not start; name Chrome, Chromium or Edge with --browser: %w", program, err)
	}
	return b, nil
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		err = fmt.Errorf("the browser failed: %w", err)
	}
	return result, err
}

// evaluate calls a function of ours in the page, and waits for its promise.
func evaluate[R any](b *browser, function string, args ...any) (result R, err error) {
	list, err := json.Marshal(args)
	if err != nil {
		return result, err
	}
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if result, err = chromedp.Run(ctx, chromedp.Evaluate[R](fmt.Sprintf("(%s)(...%s ?? [])", function, list), chromedp.EvalAwaitPromise)); err != nil {
		err = fmt.Errorf("the browser failed: %w", err)
	}
	return result, err
}

// settle waits for fonts and pictures.
const settle = `document.body.getBoundingClientRect(); await document.fonts.ready; await new Promise(requestAnimationFrame); return true;`

// The ways to show some html: as the whole document, or under the styles that are loaded.
const (
	asDocument = `document.open(); document.write(html); document.close();`
	asPages    = `document.body.innerHTML = html;`
	asPicture  = `document.body.className = "g-shot"; ` + asPages
)

// show hands over markup directly, since a browser in a sandbox may not see our files.
// It goes in parts, since a deck's pictures can be more than one message may hold.
func (b *browser) show(html markup, how string) error {
	const largestPart = 8 << 20
	for rest := string(html); rest != ""; {
		end := min(len(rest), largestPart)
		for end < len(rest) && !utf8.RuneStart(rest[end]) {
			end++
		}
		if _, err := evaluate[int](b, "(part) => (globalThis.parts ??= []).push(part)", rest[:end]); err != nil {
			return err
		}
		rest = rest[end:]
	}
	_, err := evaluate[bool](b, `async () => { const html = (globalThis.parts ?? []).splice(0).join(""); `+how+settle+"}")
	return err
}

// measureIn starts a browser, and replaces the estimates of what fits. The faces' styles stay loaded.
func (k *kit) measureIn(ctx context.Context, program string) (*browser, error) {
	b, err := startBrowser(ctx, program)
	if err != nil {
		return nil, err
	}
	faces, least := k.faces(), []float64{}
	var all builder
	for _, f := range faces {
		all.add("%s", f.markup())
		least = append(least, f.least)
	}
	type fitting struct {
		Fit       float64 `json:"fit"`
		Overflows bool    `json:"overflows"`
	}
	var results []fitting
	if err = b.show(k.document(all.markup()), asDocument); err == nil {
		script := "(...args) => {" + strings.Replace(measureScript, "export ", "", 1) + "return measure(...args); }"
		results, err = evaluate[[]fitting](b, script, least, fitStep)
	}
	if err != nil || len(results) != len(faces) {
		b.close()
		return nil, cmp.Or(err, errors.New("a template's markup runs into the next piece"))
	}
	for i, f := range faces {
		f.fit, f.overflows = results[i].Fit, results[i].Overflows
	}
	return b, nil
}

func (b *browser) pdf(body markup) (pdf []byte, err error) {
	if err := b.show(body, asPages); err != nil {
		return nil, err
	}
	printed, err := call(b, cdppage.PrintToPDF, cdppage.PrintToPDFParams{
		PrintBackground: new(true), PreferCSSPageSize: new(true), GenerateTaggedPDF: new(false), TransferMode: cdppage.PrintToPDFTransferModeReturnAsStream,
	})
	for read := (cdpio.ReadResult{}); err == nil && !read.EOF; pdf = append(pdf, read.Data...) {
		read, err = call(b, cdpio.Read, cdpio.ReadParams{Handle: printed.Stream, Size: 4 << 20})
	}
	return pdf, err
}

// shoot takes a PNG of some markup, with the styles that are loaded.
func (b *browser) shoot(body markup, width, height int) ([]byte, error) {
	_, err := call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: int64(width), Height: int64(height), DeviceScaleFactor: 1})
	if err == nil {
		err = b.show(body, asPicture)
	}
	if err != nil {
		return nil, err
	}
	shot, err := call(b, cdppage.CaptureScreenshot, cdppage.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	return shot.Data, err
}
