"""`python -m render.proof LANGUAGE FOLDER` writes the sheets and prints the faults."""

import sys
from pathlib import Path

from render.proof import contact_sheets, lettering_faults

language, folder = sys.argv[1], Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
for number, sheet in enumerate(contact_sheets(language), start=1):
    (folder / f"{language}-{number}.jpg").write_bytes(sheet)
faults = lettering_faults(language)
print("\n".join(faults) or "No faults.")
sys.exit(bool(faults))
