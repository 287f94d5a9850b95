package chat

// Say is a reply of lines of text.
func Say(lines ...Text) Reply {
	return Reply{Message: Message{Text: Lines(lines...)}}
}

// Paragraphs joins the parts that are not empty, with a blank line between.
func Paragraphs(parts ...Text) Text {
	var all Text
	for _, part := range parts {
		if len(part) > 0 && len(all) > 0 {
			all = append(all, Plain("\n\n")...)
		}
		all = append(all, part...)
	}
	return all
}

// Line is plain text that takes no line when it is empty.
func Line(words string) Text {
	if words == "" {
		return nil
	}
	return Plain(words)
}
