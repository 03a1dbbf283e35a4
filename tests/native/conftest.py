import shutil

import pytest


@pytest.fixture(autouse=True)
def needs_a_c_compiler():
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
