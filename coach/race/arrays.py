"""The forecast's arithmetic over many runners at once. The chat process never imports this."""

import numpy as np

from coach.race.evidence import Maths

ARRAYS = Maths(np.log, np.exp, np.minimum, np.maximum)
