"""The hook for PyInstaller. ``nox -s frozen`` tries it on a real app."""

import importlib
import runpy
from importlib.metadata import entry_points
from pathlib import Path

from durak_rules._engine import effects


def test_the_hook_names_the_schema_and_any_compiled_library():
    (entry,) = entry_points(group="pyinstaller40", module="durak_rules._pyinstaller")
    (folder,) = entry.load()()
    hook = runpy.run_path(str(Path(folder, "hook-durak_rules.py")), run_name="durak_rules.hook")
    ((schema, _),) = hook["datas"]
    assert Path(schema).is_file()
    libraries = list(map(importlib.import_module, hook["hiddenimports"]))
    assert len(libraries) == (not effects.__file__.endswith(".py"))
