import pytest
import yaml

from validator.files import syntax


@pytest.fixture(params=["CBaseLoader", "BaseLoader"], ids=["libyaml", "pure"])
def either_parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without libyaml")
    monkeypatch.setattr(syntax, "_LOADER", getattr(yaml, request.param))
