"""What a frozen app needs, and PyInstaller cannot find by following imports."""

from importlib.metadata import files
from pathlib import Path

datas = [(str(Path(__file__).parents[1] / "schema.json"), "durak_rules")]
# The compiled modules load their code from one library, whose name changes from build to build.
hiddenimports = [
    file.name.partition(".")[0] for file in files("durak-rules") or () if "__mypyc" in file.name
]
