"""Training on aligned documents, and predicting for documents with gaps."""

from collections.abc import Sequence

from tdmt.errors import TdmtError

from .documents import Document, cut_gaps
from .examples import Example
from .extraction import extract
from .gender import count_genders
from .language import Pair, load_pair
from .mentions import tag_documents
from .model import Model, Prediction
from .training import Progress, Settings, silent, train

RECIPES = {
    "paper": Settings(annealing=0.85, damping=0.01, min_count=5, patience=2),
    "best": Settings(
        networks=4, rate=0.007, annealing=0.55, epochs=5, patience=2, min_count=3, dropout=0.3, balance=0.3
    ),
}


def prepare(documents: Sequence[Document], pair: Pair, jobs: int = 1, progress: Progress = silent) -> dict[str, str]:
    """Cut the gaps and tag, in place. Gives the genders of the target nouns."""
    sentences = [sentence for document in documents for sentence in document.sentences]
    for sentence in sentences:
        cut_gaps(sentence, pair)
    tag_documents(documents, pair.source, jobs, progress)
    return {} if pair.recipe == "paper" else count_genders((each.target for each in sentences), pair.target)


def make_examples(
    documents: Sequence[Document], pair: Pair, genders: dict[str, str], reveal: bool = False
) -> list[Example]:
    return [example for document in documents for example in extract(document, pair, genders, reveal)]


def train_on_documents(
    documents: Sequence[Document], pair: Pair, seed: int = 0, jobs: int = 1, progress: Progress = silent
) -> Model:
    genders = prepare(documents, pair, jobs, progress)
    progress("finding antecedent candidates")
    examples = make_examples(documents, pair, genders)
    progress(f"training on {len(examples):,} pronouns")
    model = train(examples, pair.target.classes, RECIPES[pair.recipe], seed, progress, jobs)
    model.extraction = {"pair": pair.name, "recipe": pair.recipe, "genders": genders}
    return model


def predict_gaps(model: Model, documents: Sequence[Document]) -> list[Prediction]:
    """A prediction for each gap, in order."""
    if model.extraction.keys() != {"pair", "recipe", "genders"}:
        raise TdmtError("the model was not trained on parallel documents by `tdmt latent train`")
    pair = load_pair(model.extraction["pair"], model.extraction["recipe"])
    tag_documents(documents, pair.source)
    return model.predict(make_examples(documents, pair, model.extraction["genders"]))
