"""Cadence and CPU time from mobgap and scikit-digital-health, run by benchmarks/gait.py.

python gait_libraries.py WALKS.npz RESULTS.json
"""

import json
import logging
import sys
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from mobgap.cadence import CadFromIcDetector
from mobgap.initial_contacts import IcdIonescu
from scipy.spatial.transform import Rotation
from skdh.gait import GaitLumbar


def gait_lumbar(t_s, acc_m_s2, rate_hz):
    found = GaitLumbar().predict(time=1.7e9 + t_s, accel=acc_m_s2 / 9.81, fs=rate_hz, height=1.75)
    return np.nanmedian(found["cadence"])


def mobgap(preset, t_s, acc_m_s2, rate_hz):
    # It expects the first axis to point up, and is not told so by a phone.
    upright = Rotation.align_vectors([1, 0, 0], acc_m_s2.mean(axis=0))[0].apply(acc_m_s2)
    body = pd.DataFrame(upright, columns=["acc_is", "acc_ml", "acc_pa"]).assign(gyr_is=0, gyr_ml=0, gyr_pa=0)
    contacts = IcdIonescu().detect(body, sampling_rate_hz=rate_hz).ic_list_
    cadence = CadFromIcDetector(**getattr(CadFromIcDetector.PredefinedParameters, preset))
    found = cadence.calculate(body, initial_contacts=contacts, sampling_rate_hz=rate_hz)
    return found.cadence_per_sec_["cadence_spm"].median()


PEERS = {
    "GaitLumbar": gait_lumbar,
    "mobgap, regular preset": partial(mobgap, "regular_walking"),
    "mobgap, impaired preset": partial(mobgap, "impaired_walking"),
}


def measure(peer, samples):
    # Both need an even clock. Making one is not charged to them.
    t_s = np.linspace(samples[0, 0], samples[-1, 0], len(samples))
    acc_m_s2 = np.column_stack([np.interp(t_s, samples[:, 0], column) for column in samples[:, 1:].T])
    began = time.process_time()
    try:
        cadence_spm = float(peer(t_s, acc_m_s2, 1 / (t_s[1] - t_s[0])))
    except (ValueError, IndexError, KeyError):
        cadence_spm = np.nan
    return cadence_spm, time.process_time() - began


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    walks = list(np.load(sys.argv[1]).values())
    # The first walk is run twice, so that compiling and importing are not timed.
    results = {name: [measure(peer, walk) for walk in walks[:1] + walks][1:] for name, peer in PEERS.items()}
    Path(sys.argv[2]).write_text(json.dumps(results))
