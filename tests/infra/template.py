"""The template as data. A tag becomes text, as in "!Ref LogTable", or {"!If": [...]}."""

import yaml

from infra.deploy import TEMPLATE


class _Loader(yaml.SafeLoader):
    pass


def _tagged(loader, name, node):
    if isinstance(node, yaml.ScalarNode):
        return f"!{name} {node.value}"
    return {f"!{name}": loader.construct_sequence(node, deep=True)}


_Loader.add_multi_constructor("!", _tagged)
_DOCUMENT = yaml.load(TEMPLATE.read_text(), _Loader)

PARAMETERS = _DOCUMENT["Parameters"]
RESOURCES = _DOCUMENT["Resources"]
GLOBALS = _DOCUMENT["Globals"]["Function"]


def of_type(kind):
    return {name: r["Properties"] for name, r in RESOURCES.items() if r["Type"] == f"AWS::{kind}"}


FUNCTIONS = {name: GLOBALS | own for name, own in of_type("Serverless::Function").items()}
