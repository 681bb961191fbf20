import gzip
import io
import zipfile

import pytest

from classifier.archives import MAX_MEMBERS, BadArchive, is_archive, unpack
from tests.phone_files import zipped


def cause(data, **options):
    with pytest.raises(BadArchive) as refusal:
        unpack(data, **options)
    return refusal.value.cause


def test_members_come_back_by_path_without_empty_hidden_or_unwanted_ones():
    data = zipped({"a/b.csv": b"1", "empty.csv": b"", "__MACOSX/a/._b.csv": b"2", "photo.jpg": b"3"})
    assert is_archive(data)
    assert unpack(data, lambda path: path.endswith(".csv")) == {"a/b.csv": b"1"}


def test_gzip_has_one_member():
    assert unpack(gzip.compress(b"abc")) == {"": b"abc"}


def test_the_size_limit_covers_all_members_together():
    data = zipped({"a": bytes(600), "b": bytes(600)})
    assert len(unpack(data, limit_bytes=1200)) == 2
    assert cause(data, limit_bytes=1199) == "too_large"
    assert cause(gzip.compress(bytes(1200)), limit_bytes=1199) == "too_large"


def test_a_member_larger_than_it_claims_is_damaged():
    honest = zipped({"a": bytes(100_000)})
    assert cause(honest.replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))) == "damaged"


def test_too_many_members_are_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(MAX_MEMBERS + 1):
            archive.writestr(str(number), b"")
    assert cause(packed.getvalue()) == "too_large"


@pytest.mark.parametrize(
    "data", [zipped({"a": b"abc" * 99}), gzip.compress(b"abc" * 99)], ids=["zip", "gzip"]
)
def test_an_archive_cut_short_is_damaged(data):
    assert cause(data[:-9]) == "damaged"
