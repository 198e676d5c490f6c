"""Adds the compiled knowledge and the compiled parser to a build. All else is in pyproject.toml."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

PARSER = [
    *(f"tdmt/parse/{name}.py" for name in ("chart", "costs", "edge", "lattice", "matcher", "trie")),
    *(f"tdmt/knowledge/{name}.py" for name in ("choice", "examples", "features", "pattern", "symbols")),
]
"""The modules that mypyc compiles. The others gain too little for the time that they would add to an install."""


class Build(build_py):
    def run(self) -> None:
        super().run()
        root = Path("." if self.editable_mode else self.build_lib).resolve()
        destination = root / "tdmt/knowledge/compiled"
        shutil.rmtree(destination, ignore_errors=True)
        with tempfile.TemporaryDirectory() as folder:
            for package, source in self.package_dir.items():
                shutil.copytree(source, Path(folder, package), ignore=shutil.ignore_patterns("compiled"))
            command = [sys.executable, "-m", "tdmt.knowledge.precompile", destination]
            with subprocess.Popen(command, cwd=folder) as knowledge:
                if not self.editable_mode:
                    self.compile_parser(root)
            if knowledge.returncode:
                self.warn("the knowledge was not compiled, so the first run will do that")

    def compile_parser(self, root: Path) -> None:
        extensions = f"*{EXTENSION_SUFFIXES[0]}"
        for stale in root.rglob(extensions):
            stale.unlink()
        command = [sys.executable, "-m", "mypyc", "--ignore-missing-imports", "--follow-imports=silent", *PARSER]
        levels = {"MYPYC_OPT_LEVEL": "1", "MYPYC_DEBUG_LEVEL": "0"}
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            shutil.copytree("tdmt", folder / "tdmt", ignore=shutil.ignore_patterns("compiled", "*.sqlite"))
            if subprocess.run(command, cwd=folder, env=os.environ | levels).returncode:
                self.warn("the parser was not compiled, so it will run as Python")
                return
            for built in (*folder.glob(extensions), *folder.glob(f"tdmt/*/{extensions}")):
                shutil.copy(built, root / built.relative_to(folder))


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(cmdclass={"build_py": Build}, distclass=PlatformDistribution)
