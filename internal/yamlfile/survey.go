package yamlfile

func (d Document) survey() ([]byte, error) { return d.text, nil }
