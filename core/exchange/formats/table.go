package formats

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/exchange/export"
	"dsh-mindkeep/core/exchange/report"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
)

const maxColumns = 256

// otherHeadings gives the field of each heading that tables have, beside those that we write.
var otherHeadings = map[string]string{
	"content": "text", "memory": "text", "记忆": "text", "文本": "text", "正文": "text", "记忆内容": "text",
	"type": "kind", "kind": "kind", "类型": "kind", "种类": "kind", "category": "category", "类别": "category", "分类": "category",
	"关键词": "keywords", "重要度": "weight", "重要程度": "weight", "截止": "dueAt", "到期": "dueAt", "截止日期": "dueAt", "duedate": "dueAt",
	"date": "createdAt", "日期": "createdAt", "创建时间": "createdAt", "updatedat": "updatedAt", "更新": "updatedAt", "更新时间": "updatedAt",
}

var (
	timeFields   = []string{"createdAt", "updatedAt", "dueAt", "validTo"}
	totalPattern = lazyPattern(`(?i)^\**(?:(?:grand |sub-?)?totals?|sum|[合总小共]\s*计|汇总)\**\s*[:：]?\s*[\d.,]*\s*条?\**$`)
	tooManyCells = lang.T("it has more cells than the header", "这一行的单元格比表头多")
)

// fieldOf gives the field that a column holds. An unknown heading is kept as an unknown field.
func fieldOf(heading string) (field string, known bool) {
	name := plainName(strings.Trim(text.Fold(heading), " *\""))
	for _, column := range export.Columns {
		if name == plainName(column.Field) || name == plainName(column.Heading.English) || name == column.Heading.Chinese {
			return column.Field, true
		}
	}
	field, known = otherHeadings[name]
	return cmp.Or(field, strings.TrimSpace(heading)), known
}

// fieldsOf reads a header. It gives nil for a row that names no column of text.
func fieldsOf(headings []string) (fields []string) {
	if len(headings) > maxColumns {
		return nil
	}
	for i, heading := range headings {
		field, _ := fieldOf(heading)
		if field == "" || slices.Contains(fields, field) {
			field += "column" + strconv.Itoa(i+1)
		}
		fields = append(fields, field)
	}
	if !slices.Contains(fields, "text") {
		return nil
	}
	return fields
}

// table reads the rows of a sheet or of a Markdown table, whose header names the fields.
type table struct {
	*document
	fields []string
	about  topic
	// ours is true in our own export, where no cell is a filler or a total.
	ours bool
}

func (t *table) addRow(line int, cells []string) error {
	fields, first := map[string]any{}, ""
	for i, cell := range cells {
		switch cell = strings.TrimSpace(cell); {
		case cell == "" || !t.ours && (cell == "-" || cell == "—"):
		case i >= len(t.fields):
			return t.add(&Record{Place: onLine(line), Flaw: invalid(tooManyCells)})
		default:
			fields[t.fields[i]], first = t.valueOf(t.fields[i], cell), cmp.Or(first, cell)
		}
	}
	if len(fields) == 0 {
		return nil
	}
	if !t.ours && totalPattern().MatchString(first) {
		return t.add(&Record{Place: onLine(line), Flaw: fault.New(report.Blank, lang.T("it is the table's total", "这是表格的合计行"))})
	}
	if fields["text"] == nil && fields["title"] == nil {
		return t.add(&Record{Place: onLine(line), Flaw: invalid(noText)})
	}
	if fields["kind"] == nil && t.about.kind != "" {
		fields["kind"] = t.about.kind
	}
	if title, _ := fields["title"].(string); t.about.path != "" && fields["text"] != nil {
		fields["title"] = below(t.about.path, title)
	}
	return t.add(t.fromFields(line, fields))
}

func (t *table) valueOf(field, cell string) any {
	isList := slices.ContainsFunc(entry.Fields, func(f entry.Field) bool { return f.Name == field && f.List != nil })
	switch {
	case isList && (t.ours || strings.Contains(cell, "\n")):
		return strings.Split(cell, "\n")
	case field == "weight":
		return strings.Replace(text.Fold(cell), ",", ".", 1) // No weight has thousands, so a comma is a decimal one.
	case field == "pinned" && slices.Contains([]string{export.PinMark, "yes", "y", "是", "✓"}, strings.ToLower(cell)):
		return true
	case field == "pinned" && slices.Contains([]string{"no", "n", "否"}, strings.ToLower(cell)):
		return false
	case slices.Contains(timeFields, field):
		return fromSerialDate(cell)
	}
	return cell
}

// fromSerialDate writes out a date that a spreadsheet left as its count of days. Any other cell stays as it is.
func fromSerialDate(cell string) string {
	const year1970, year2100 = 25569, 73051
	days, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || !(days >= year1970 && days < year2100) {
		return cell
	}
	at := time.Unix(int64(math.Round((days-year1970)*24*60))*60, 0).UTC()
	return strings.TrimSuffix(at.Format("2006-01-02 15:04"), " 00:00")
}
