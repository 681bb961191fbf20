"""What every reader produces and the assessment consumes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

GRAVITY_M_S2 = 9.80665


class Unusable(ValueError):
    """A file or recording that cannot be assessed.

    `cause` is a key under `unusable` in the gait texts, where the chat finds how to record again.
    """

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(frozen=True, eq=False)
class Recording:
    """Raw samples on the sensor's own axes. They may be irregular, and a pause is a gap in `t_s`."""

    t_s: Floats
    """(n,), strictly increasing."""
    acc_m_s2: Floats
    """(n, 3), all finite."""
    gyro_rad_s: Floats | None = None
    """(n, 3), at the same times."""
    has_gravity: bool = True
