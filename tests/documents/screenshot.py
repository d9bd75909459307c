"""Takes the manual's picture of a web page. build-aux/screenshots runs this."""

import subprocess
import sys
from pathlib import Path

from browser import LAPTOP, PHONE, SCRATCH, Page

TOP, CLI = map(Path, sys.argv[1:])
PAGE = SCRATCH / "lesson.html"

subprocess.run([CLI, "export", TOP / "data/lessons/recursion-to-table.stoneflip", "--output", PAGE],
               check=True)
for name, device, dark in [("laptop", LAPTOP, False), ("phone", PHONE, True)]:
    with Page(PAGE, device | {"deviceScaleFactor": 1}, "#2.3", dark) as page:
        page.driver.save_screenshot(str(SCRATCH / f"{name}.png"))
subprocess.run(["convert", SCRATCH / "laptop.png", SCRATCH / "phone.png", "-bordercolor", "gray",
                "-border", "1", "+append", "+dither", "-colors", "255", "-strip",
                f"png8:{TOP}/docs/images/web.png"], check=True)
