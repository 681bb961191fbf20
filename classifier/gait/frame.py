"""Turns the phone's axes into the body's, so that no result depends on how the phone lay."""

import numpy as np

from classifier.gait.recording import Floats

TINY = 1e-9


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / (lengths + TINY)


def body_frame(windows: Floats, has_gravity: bool) -> Floats:
    """(windows, samples, 3) without its mean, as up, then the stronger and the weaker horizontal direction.

    Without gravity the strongest direction of all stands in for up. That will do to find a rhythm,
    but not to measure asymmetry.
    """
    mean = np.ones(windows.shape[1]) @ windows / windows.shape[1]
    centred = windows - mean[:, None]
    scatter = centred.transpose(0, 2, 1) @ centred
    if has_gravity:
        # With up made its strongest direction, one decomposition of the scatter gives all three axes.
        up = unit(mean)
        along = up[:, :, None] * up[:, None, :]
        across = np.eye(3) - along
        total = np.trace(scatter, axis1=1, axis2=2)[:, None, None]
        scatter = across @ scatter @ across + (2 * total + 1) * along
    axes = np.linalg.eigh(scatter).eigenvectors[:, :, ::-1]
    turned: Floats = centred @ axes
    # An axis has no sign of its own: point each the way of its sharpest peaks.
    signs = np.einsum("wsa,wsa,wsa->wa", turned, turned, turned)
    if has_gravity:
        signs[:, 0] = (axes[:, :, 0] * mean).sum(axis=1)
    return turned * np.where(signs < 0, -1.0, 1.0)[:, None]
