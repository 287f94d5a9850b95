package yamlfile

import "testing"

func TestAPathIsReadAsItWasMeantOrRefused(t *testing.T) {
	const refused = ""
	for written, want := range map[string]string{
		`D:\backups\new`: `D:\backups\new`, `'D:\backups\new'`: `D:\backups\new`, `"D:\\backups\\new"`: `D:\backups\new`, `"\/caf\u00e9"`: "/café",
		"\u202AD:\\data # mine": `D:\data`,
		`"D:\backups\new"`:      refused, `"D:\n"`: refused, `"D:\_old"`: refused, `"D:\xfer"`: refused, `"D:\Logs"`: refused, `"D:\\a\temp"`: refused,
		`"C:\Users\me"`: refused, `"C:\users\me"`: refused, `"D:\"`: refused, `"\\nas\backups"`: refused, `/srv/umpire #2`: refused, `"a\u0008"`: refused,
	} {
		got := refused
		if root, err := Parse([]byte("data: " + written)); err == nil {
			if path := root.Get("data").Path(); root.Err() == nil {
				got = path
			}
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", written, got, want)
		}
	}
}
