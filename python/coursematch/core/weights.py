"""Finds the mix of neighbours that best rebuilds a question."""

import numpy as np
from numpy.typing import NDArray

from coursematch.core.features import LENGTH, Floats
from coursematch.data import TABLES

# In votes: a thousand times what two ways of solving can differ by, as the ridge keeps the system well conditioned.
ROUNDING_DOUBT = 1e-5


def eliminate(matrices: Floats, targets: Floats) -> Floats:
    """Solves each system step by step, in the order that JavaScript follows."""
    system = np.concatenate([matrices.T, targets.T[None]])  # column, row, question
    for pivot in range(targets.shape[1]):
        rest = system[pivot + 1 :]
        ratios = rest[:, pivot] / system[pivot, pivot]
        rest -= ratios[:, None] * system[pivot]
        rest[:, pivot] = ratios
    solutions: Floats = system[-1].T
    return solutions


def rebuilding_weights(among: Floats, similarities: Floats, ridge: float) -> NDArray[np.int64]:
    """Ridge regression, so near-copies share one vote and a word that the question lacks is cancelled out.

    NumPy's solver is quicker, but adds in an order of its own. Where that could tip a rounding, `eliminate` decides.
    """
    filled = similarities > 0
    matrices = among * (filled[:, :, None] & filled[:, None])
    matrices.reshape(len(matrices), -1)[:, :: filled.shape[1] + 1] += ridge * LENGTH * LENGTH
    votes = np.linalg.solve(matrices, similarities[:, :, None])[:, :, 0] * TABLES["votes"]["unit"] + 0.5
    if np.abs(votes - np.rint(votes)).min() < ROUNDING_DOUBT:
        votes = eliminate(matrices, similarities) * TABLES["votes"]["unit"] + 0.5
    weights: NDArray[np.int64] = np.floor(votes).astype(np.int64)
    return weights
