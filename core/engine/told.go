package engine

import "reflect"

// told gives the part of a result that a model reads, which is its Message or else its Text.
func told(result any) string {
	if value := reflect.ValueOf(result); value.Kind() == reflect.Struct {
		for _, name := range [...]string{"Message", "Text"} {
			if field := value.FieldByName(name); field.Kind() == reflect.String {
				return field.String()
			}
		}
	}
	return ""
}
