package codec

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Text gives a copy of a file's content as UTF-8. A byte-order mark wins over the encoding, which is UTF-8 if it is "".
func Text(content []byte, encoding string) ([]byte, error) {
	if err := CheckSize(len(content)); err != nil {
		return nil, err
	}
	decoder, err := decoderOf(encoding)
	if err != nil {
		return nil, err
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(decoder), content)
	if err != nil {
		return nil, err
	}
	// A decoder puts the replacement character for what its encoding lacks.
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 && (decoder == transform.Nop || !bytes.ContainsRune(data, utf8.RuneError)) {
		return data, nil
	}
	place := Place(data, bytes.IndexFunc(data, func(r rune) bool { return r == utf8.RuneError || r == 0 }))
	if decoder != transform.Nop {
		return nil, fault.New(fault.EncodingNeeded, lang.T("%s: it is not %s text", "%s：不是 %s 编码的文本"), place, encoding)
	}
	return nil, fault.New(fault.EncodingNeeded, lang.T("%s: it is not UTF-8 text, so save it as UTF-8", "%s：不是 UTF-8 文本，请另存为 UTF-8 编码"), place)
}

func decoderOf(encoding string) (transform.Transformer, error) {
	named, err := htmlindex.Get(encoding)
	switch {
	case encoding == "" || named == unicode.UTF8:
		return transform.Nop, nil
	case err != nil:
		return nil, fault.New(fault.InvalidInput, lang.T(
			"there is no encoding %.40q; use one such as utf-8, gbk, big5 or windows-1252",
			"没有 %.40q 这种编码；请用 utf-8、gbk、big5、windows-1252 等"), encoding)
	}
	return named.NewDecoder(), nil
}

// CannotRead explains why a file that was passed in was refused.
func CannotRead(err error) error {
	code := fault.Of(err).Code
	if code == fault.Internal {
		code = fault.InvalidInput
	}
	return fault.New(code, lang.T("Cannot read the file: %s. Nothing was changed.", "无法读取文件：%s。未做任何改动。"), Explain(err))
}
