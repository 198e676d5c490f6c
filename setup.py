"""Adds the compiled knowledge and the compiled engine to a build. All else is in pyproject.toml."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

LIBRARIES = {
    "_tdmt_translation": {
        "tdmt": "report speakers stages",
        "tdmt/workbench": "transcript",
        "tdmt/knowledge": "base choice examples features graph notation packing pattern",
        "tdmt/lexicon": "*",
        "tdmt/parse": "*",
        "tdmt/transfer": "*",
        "tdmt/resolve": "addressees definiteness possessives references usage",
        "tdmt/generate": "* */*",
    },
    "_tdmt_interpretation": {
        "tdmt/analyse": "*",
        "tdmt_resolvers": "actors anaphora bystanders contest discourse ellipsis endings entities evidence network "
        "plausibility question selection setting speakers verdicts window",
    },
}
"""The modules that mypyc compiles, in two libraries that are built side by side."""
INTERPRETED = ("__init__", "morpheme")
"""A public class is never compiled: it could not be subclassed, and would refuse a list in place of a tuple."""
MYPYC = """
import sys, mypyc.build, setuptools
options = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypyc.build.mypycify(options + sys.argv[2:], group_name=sys.argv[1], opt_level="1", debug_level="0")
for module in modules if sys.platform != "win32" else ():
    module.extra_compile_args = [*module.extra_compile_args, "-Wno-all", "-w"]  # Warnings would double the time.
setuptools.setup(ext_modules=modules, packages=[], script_args=["--quiet", "build_ext", "--inplace", "--parallel=2"])
"""
EXTENSIONS = f"*{EXTENSION_SUFFIXES[0]}"


class Build(build_py):
    def run(self) -> None:
        super().run()
        root = Path("." if self.editable_mode else self.build_lib).resolve()
        for stale in () if self.editable_mode else root.rglob(EXTENSIONS):
            stale.unlink()
        with ThreadPoolExecutor() as pool:
            jobs = [pool.submit(self.compile_knowledge, root / "tdmt/knowledge/compiled")]
            if not self.editable_mode and not os.environ.get("TDMT_INTERPRETED"):
                jobs += [pool.submit(self.compile_library, name, root) for name in LIBRARIES]
        for job in jobs:
            job.result()

    def copy_packages(self, folder: str) -> None:
        for package, source in self.package_dir.items():
            shutil.copytree(source, Path(folder, package), ignore=shutil.ignore_patterns("compiled", "labels"))

    def compile_knowledge(self, destination: Path) -> None:
        shutil.rmtree(destination, ignore_errors=True)
        with tempfile.TemporaryDirectory() as folder:
            self.copy_packages(folder)
            if subprocess.run([sys.executable, "-m", "tdmt.knowledge.precompile", destination], cwd=folder).returncode:
                self.warn("the knowledge was not compiled, so the first run will do that")

    def compile_library(self, name: str, root: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.copy_packages(folder)
            globs = [f"{package}/{each}.py" for package, names in LIBRARIES[name].items() for each in names.split()]
            found = sorted(path.relative_to(folder) for glob in globs for path in Path(folder).glob(glob))
            modules = [path for path in found if path.stem not in INTERPRETED]
            if subprocess.run([sys.executable, "-c", MYPYC, name, *modules], cwd=folder).returncode:
                self.warn(f"{name} was not compiled, so its modules will run as Python")
                return
            for built in (*Path(folder).glob(EXTENSIONS), *Path(folder).glob(f"tdmt*/**/{EXTENSIONS}")):
                shutil.copy(built, root / built.relative_to(folder))


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(cmdclass={"build_py": Build}, distclass=PlatformDistribution)
