"""Adds the compiled knowledge to a build. All else is in pyproject.toml."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithKnowledge(build_py):
    def run(self) -> None:
        super().run()
        destination = Path("." if self.editable_mode else self.build_lib, "tdmt/knowledge/compiled").resolve()
        shutil.rmtree(destination, ignore_errors=True)
        with tempfile.TemporaryDirectory() as folder:
            for package, source in self.package_dir.items():
                shutil.copytree(source, Path(folder, package), ignore=shutil.ignore_patterns("compiled"))
            if subprocess.run([sys.executable, "-m", "tdmt.knowledge.precompile", destination], cwd=folder).returncode:
                self.warn("the knowledge was not compiled, so the first run will do that")


setup(cmdclass={"build_py": BuildWithKnowledge})
