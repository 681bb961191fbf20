import pytest

from tests.bot.web.site import Site
from tests.rig import Rig


@pytest.fixture
def rig():
    return Rig(clinicians=(7, 8), admins=(9,))


@pytest.fixture
def site(rig):
    site = Site(rig)
    yield site
    site.close()


@pytest.fixture
def clinician(rig, site):
    return site.signed_in(rig.user(7, "Clinician 1"))


@pytest.fixture
def flagged(rig):
    """The runner of case 1, which is open for a swollen calf."""
    runner = rig.user(1, "Runner 1")
    runner.intake(area="calf", flags=["clot"])
    return runner
