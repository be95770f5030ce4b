package exchange

import "dsh-mindkeep/core/exchange/export"

// IsExport is export.Is.
func IsExport(content []byte) bool { return export.Is(content) }
