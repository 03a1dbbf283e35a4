"""`make site`: the workshop as static files, in the folder that is given. The pages must be built."""

import sys
from pathlib import Path

from browser_python import ROOT, gather

from rulewright.press.delivery import deliver
from rulewright.sharing.front_page import front_page
from rulewright.sharing.runtime import page_files, runtime_files

folder, work = Path(sys.argv[1]), ROOT / "build" / "browser-python"
gather(work / "for-workshop", work, ROOT / "web", "workshop")
files = {
    "index.html": front_page("site", "Rulewright workshop"),
    **page_files("site", "worker"),
    **runtime_files(work / "for-workshop", is_wanted=lambda _: True),
}
deliver(folder, files)
print(f"{folder / 'index.html'}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB")
