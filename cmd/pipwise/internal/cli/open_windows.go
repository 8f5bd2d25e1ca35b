package cli

import "golang.org/x/sys/windows"

func openInBrowser(path string) error {
	return windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(path), nil, nil, windows.SW_SHOWNORMAL)
}
