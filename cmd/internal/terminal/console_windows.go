package terminal

import "golang.org/x/sys/windows"

// takesStyles turns on escape codes, which a Windows console prints as text unless it is asked.
func takesStyles(file openFile) bool {
	console, mode := windows.Handle(file.Fd()), uint32(0)
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
