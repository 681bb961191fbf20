"""The paper's three models and three ways of balancing categories.

After "An Intelligent Injury Rehabilitation Guidance System for Recreational Runners Using Data Mining
Algorithms". Its code and data are not public; pain is the 0-10 score here, and naive Bayes is Gaussian.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import numpy as np
from imblearn.over_sampling import SMOTE, SMOTEN, SMOTENC
from imblearn.pipeline import Pipeline
from numpy.typing import NDArray
from scipy.stats import randint
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import RandomizedSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from classifier.triage.answers import SHAPE

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Model = Literal["decision tree", "random forest", "naive Bayes"]
Resampling = Literal["none", "SMOTE", "SMOTE-NC", "SMOTE-N"]

MODELS: tuple[Model, ...] = get_args(Model)
RESAMPLINGS: tuple[Resampling, ...] = get_args(Resampling)

GRID: Floats = np.indices(SHAPE, dtype=np.float64).reshape(len(SHAPE), -1).T
"""`EVERY_ANSWER` as numbers: the pain score, then each answer's rank from its mildest."""

FOREST_SEARCH = {"model__n_estimators": randint(10, 101), "model__max_depth": randint(3, 17)}
FOREST_DRAWS = 6
NEIGHBOURS = 5
PARENTS_PER_CATEGORY = 400


@dataclass(frozen=True)
class Recipe:
    model: Model
    resampling: Resampling
    seed: int
    settings: dict[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        text: str = self.model
        if self.settings:
            text += " ({model__n_estimators} trees, depth {model__max_depth})".format_map(self.settings)
        return text if self.resampling == "none" else f"{text} with {self.resampling}"

    def pipeline(self) -> Any:
        """Resampling is a step of fitting, so no made-up row is ever tested on."""
        model = {
            "decision tree": DecisionTreeClassifier(random_state=self.seed),
            "random forest": RandomForestClassifier(random_state=self.seed),
            # Unsmoothed, a category whose rows all share one answer would rule out every other answer.
            "naive Bayes": GaussianNB(var_smoothing=0.01),
        }[self.model]
        sampler = _Balance(self.resampling, self.seed)
        return Pipeline([("balance", sampler), ("model", model)]).set_params(**self.settings)

    def tuned(self, inputs: Ints, categories: Ints, folds: Iterable[tuple[Ints, Ints]]) -> "Recipe":
        """A forest's tree count and depth, by random search. The other models have nothing to tune."""
        if self.model != "random forest":
            return self
        search = RandomizedSearchCV(
            self.pipeline(),
            FOREST_SEARCH,
            n_iter=FOREST_DRAWS,
            cv=list(folds),
            refit=False,
            error_score="raise",
            random_state=self.seed,
        )
        return Recipe(
            self.model, self.resampling, self.seed, search.fit(GRID[inputs], categories).best_params_
        )

    def fit(self, inputs: Ints, categories: Ints) -> Any:
        """The scikit-learn model. `inputs` are positions in `EVERY_ANSWER`."""
        return self.pipeline().fit(GRID[inputs], categories)["model"]

    def predict_all(self, inputs: Ints, categories: Ints) -> Ints:
        # Naive Bayes divides by zero when every row has the same answers; it then gives the mildest category.
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.asarray(self.fit(inputs, categories).predict(GRID))


class _Balance(BaseEstimator):  # type: ignore[misc]
    """`balanced` as a pipeline step. imbalanced-learn's own wrapper refuses a fold with one category."""

    def __init__(self, resampling: Resampling, seed: int) -> None:
        self.resampling = resampling
        self.seed = seed

    def fit_resample(self, features: Floats, categories: Ints) -> tuple[Floats, Ints]:
        return balanced(features, categories, self.resampling, self.seed)


def balanced(features: Floats, categories: Ints, resampling: Resampling, seed: int) -> tuple[Floats, Ints]:
    """Add made-up rows until each category with two rows or more is as large as the largest."""
    sizes = np.bincount(categories)
    usable = np.flatnonzero(sizes > 1)
    if resampling == "none" or len(usable) < 2:
        return features, categories
    # SMOTE-N compares every pair of a category's rows, so new rows come from a bounded sample.
    order = np.random.default_rng(seed).permutation(len(categories))
    parents = np.concatenate([order[categories[order] == each][:PARENTS_PER_CATEGORY] for each in usable])
    options = {
        "sampling_strategy": {
            each: min(sizes[each], PARENTS_PER_CATEGORY) + sizes.max() - sizes[each] for each in usable
        },
        "k_neighbors": min(NEIGHBOURS, sizes[usable].min() - 1),
        "random_state": seed,
    }
    if resampling == "SMOTE-NC":
        sampler = SMOTENC(categorical_features=list(range(1, len(SHAPE))), **options)
    else:
        sampler = (SMOTEN if resampling == "SMOTE-N" else SMOTE)(**options)
    grown, labels = sampler.fit_resample(features[parents], categories[parents])
    return np.vstack([features, grown[len(parents) :]]), np.concatenate([categories, labels[len(parents) :]])
