import pytest


@pytest.fixture(autouse=True, scope="package")
def _own_cache(tmp_path_factory):
    """What an earlier run of the tests has kept must not stand in for a search."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
