"""YAML that people can read, and that reads back the same here and in other programs."""

from __future__ import annotations

from collections.abc import Mapping

import yaml

from validator.files.scalars import reads_as_itself
from validator.files.tree import STANDARD_TAG

_FLOW_WIDTH = 90
_NEVER_FOLD = 1 << 30
# YAML allows 1,024 characters before the colon, and an escape takes up to ten.
_SIMPLE_KEY_LENGTH = 100


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as people do."""
        super().increase_indent(flow, False)

    def check_simple_key(self) -> bool:
        is_short = len(getattr(self.event, "value", "")) <= _SIMPLE_KEY_LENGTH
        return is_short and bool(super().check_simple_key())


def dump_yaml(data: object) -> str:
    """JSON-like data as YAML, in the given key order. Short entries take one line each."""
    node = _node(data)
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = False
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_NEVER_FOLD)
    return text


def _node(data: object) -> yaml.Node:
    if isinstance(data, Mapping):
        pairs = [(_text(str(key)), _node(value)) for key, value in data.items()]
        # A short list of names may stand inside: {attackers: [TUR], defenders: [Poland]}.
        parts = [part for pair in pairs for part in pair]
        leaves = [leaf for part in parts for leaf in (part.value if isinstance(part, yaml.SequenceNode) else [part])]
        return yaml.MappingNode(STANDARD_TAG + "map", pairs, flow_style=_fit_one_line(leaves))
    if isinstance(data, list | tuple):
        items = [_node(item) for item in data]
        return yaml.SequenceNode(STANDARD_TAG + "seq", items, flow_style=_fit_one_line(items))
    if isinstance(data, str):
        return _text(data)
    return yaml.representer.SafeRepresenter().represent_data(data)


def _text(text: str) -> yaml.ScalarNode:
    # The dumper adds the quotes that YAML 1.1 needs. These are the ones that our reader needs.
    style: str | None
    if any(line_break in text for line_break in "\x85\u2028\u2029"):
        style = '"'
    elif "\n" in text:
        style = "|"
    else:
        style = None if reads_as_itself(text) else "'"
    return yaml.ScalarNode(STANDARD_TAG + "str", text, style=style)


def _fit_one_line(nodes: list[yaml.Node]) -> bool:
    return (
        all(isinstance(node, yaml.ScalarNode) and node.style != "|" for node in nodes)
        and sum(len(node.value) + 2 for node in nodes) <= _FLOW_WIDTH
    )
