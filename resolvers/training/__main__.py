"""Retrain every shipped model: `python -m tdmt_resolvers.training CORPORA`."""

import argparse
import sys
from pathlib import Path

from tdmt.errors import TdmtError

from .shipped import retrain

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds travel/, translation/ and reference/")
    try:
        retrain(parser.parse_args().corpora)
    except TdmtError as error:
        sys.exit(str(error))
