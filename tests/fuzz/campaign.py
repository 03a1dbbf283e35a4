"""Searches one of the targets, guided by coverage. It needs atheris, and keeps the inputs that it finds in FOLDER.

cd tests && python -m fuzz.campaign TARGET FOLDER -max_total_time=60
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rulewright"]):
    from fuzz.targets import TARGETS

    target, samples = TARGETS[sys.argv.pop(1)]
    (corpus := Path(sys.argv[1])).mkdir(exist_ok=True)
    for number, sample in enumerate(samples()):
        (corpus / f"sample{number}").write_bytes(sample)
        target(sample)  # Some modules are imported only when they are needed.

atheris.Setup(sys.argv, lambda data: target(data) and None)
atheris.Fuzz()
