"""What a network must beat: the kinematic forecast, as shipped and with its weights refitted to the same windows."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from foulsight.domain.arrays import FloatArray
from foulsight.forecast.risk import LEAST_LOGIT, WEIGHTS
from foulsight.learn.forecaster.examples import Window
from foulsight.learn.forecaster.splits import fouls_of, weights_of

STRAY = 3.0  # the spread of the normal prior round the shipped weights
SHIPPED = np.r_[WEIGHTS, 1, LEAST_LOGIT]  # then the weight of the log chance, and the logit when nobody converges


def pairs_of(windows: Sequence[Window]) -> FloatArray:
    return np.stack([window.read(["pairs"])["pairs"] for window in windows])


def kinematic_logits(pairs: FloatArray, weights: FloatArray = SHIPPED) -> FloatArray:
    """`pairs` is [window, pair, term], with rows of zeros for none."""
    return np.where(pairs[..., 0] > 0, pairs @ weights[:-1], -np.inf).max(axis=-1, initial=weights[-1])


def refitted(windows: Sequence[Window]) -> FloatArray:
    pairs, sign, counts = pairs_of(windows), 2 * fouls_of(windows) - 1, weights_of(windows)

    def cost(weights: FloatArray) -> float:
        stray = np.square((weights - SHIPPED) / STRAY).sum() / 2
        return float(stray - counts @ log_expit(sign * kinematic_logits(pairs, weights))) / len(pairs)

    # From the shipped floor, windows with no pair lie too far down for their gradient to lift it in time.
    return minimize(cost, np.r_[SHIPPED[:-1], -5], method="BFGS").x
