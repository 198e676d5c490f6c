"""Raw parallel documents in JSON Lines: reading, tokenising and aligning them."""

import json
from collections.abc import Sequence
from pathlib import Path

from joblib import Parallel, delayed

from tdmt._files import read_text
from tdmt.errors import TdmtError

from .alignment import align, read_alignments
from .documents import ENCODING, Document, Sentence, normalise, split_tokens
from .language import Pair
from .training import Progress, silent

CHUNK = 5000


def read_corpus(
    path: str | Path, codes: tuple[str, str], partial: bool = False
) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each document's name and pairs of texts. `partial` passes over documents wholly without the target language."""
    source, target = codes
    documents = []
    for number, line in enumerate(read_text(path, ENCODING).split("\n"), 1):
        if not line.strip():
            continue
        try:
            document = json.loads(line)
        except json.JSONDecodeError as error:
            cause = f"{error.msg} at column {error.colno}"
            raise TdmtError(f"{path}:{number}: not a JSON document on one line: {cause}") from None
        if not isinstance(document, dict) or not isinstance(document.get("turns"), list):
            raise TdmtError(f'{path}:{number}: a document is an object with a list of "turns"')
        if partial and all(isinstance(turn, dict) and target not in turn for turn in document["turns"]):
            continue
        for place, turn in enumerate(document["turns"], 1):
            for code in codes:
                if not isinstance(turn, dict) or not isinstance(turn.get(code), str):
                    raise TdmtError(f'{path}:{number}: turn {place} has no "{code}" text')
        texts = [(turn[source], turn[target]) for turn in document["turns"]]
        documents.append((str(document.get("id", number)), texts))
    if not any(texts for _, texts in documents):
        raise TdmtError(f"{path}: no sentence pairs of {source} and {target}")
    return documents


def tokenise(texts: Sequence[tuple[str, str]], pair: Pair) -> list[Sentence]:
    from sacremoses import MosesTokenizer

    source, target = MosesTokenizer(pair.source.code), MosesTokenizer(pair.target.code)
    return [
        Sentence(source.tokenize(normalise(a), escape=False), target.tokenize(normalise(b), escape=False))
        for a, b in texts
    ]


def aligned_documents(
    paths: Sequence[str | Path],
    pair: Pair,
    alignments: str | Path | None = None,
    jobs: int = 1,
    progress: Progress = silent,
) -> list[Document]:
    """With a file of `alignments`, the text is taken to be tokenised already."""
    codes = pair.source.code, pair.target.code
    raw = [(str(path), name, texts) for path in paths for name, texts in read_corpus(path, codes)]
    pairs = [each for _, _, texts in raw for each in texts]
    if alignments is None:
        progress(f"tokenising {len(pairs):,} sentence pairs")
        chunks = [delayed(tokenise)(pairs[i : i + CHUNK], pair) for i in range(0, len(pairs), CHUNK)]
        sentences = [sentence for chunk in Parallel(min(jobs, len(chunks)))(chunks) for sentence in chunk]
        progress("aligning words")
        found = align(sentences)
    else:
        sentences = [Sentence(split_tokens(a), split_tokens(b)) for a, b in pairs]
        found = read_alignments(alignments, sentences)
    for sentence, alignment in zip(sentences, found, strict=True):
        sentence.alignment = alignment
    remaining = iter(sentences)
    return [Document(name, [next(remaining) for _ in texts], corpus) for corpus, name, texts in raw]
