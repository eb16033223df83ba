import pytest

# So that a failed assertion in a helper module shows its values, as one in a test does.
pytest.register_assert_rewrite(
    "tests.browser", "tests.classroom", "tests.game", "tests.server", "tests.support"
)
