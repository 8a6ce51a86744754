"""What tells a pack in Markdown from any other text. It needs no parser."""

import re

FRONT_MATTER = re.compile(r"\A\s*---[^\S\n]*\n(.*?\n)---[^\S\n]*$", re.S | re.M)
RULES = ("prolog", "asp", "clingo", "lp")
DECLARATIONS = ("yaml", "yml")


def is_manuscript(text: str, *, beside_rule_files: bool) -> bool:
    """Whether a Markdown file in a pack's folder is a part of the pack, and not a note on it."""
    if (found := FRONT_MATTER.match(text)) and re.search(r"(?m)^game:", found[1]):
        return True
    return not beside_rule_files and bool(re.search(rf"(?mi)^[ >]*(?:```+|~~~+) *(?:{'|'.join(RULES)})\b", text))
