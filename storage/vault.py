"""Encryption at rest, and the key file."""

import base64
import binascii
import hmac
import os
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY_BYTES = 32
_NONCE_BYTES = 12


class BadKey(ValueError):
    pass


class Vault:
    def __init__(self, key: bytes) -> None:
        self._cipher = AESGCM(hmac.digest(key, b"seal", "sha256"))
        self._hashing_key = hmac.digest(key, b"find", "sha256")
        self.fingerprint = hmac.digest(key, b"fingerprint", "sha256").hex()[:16]
        """Names the key without revealing it."""

    @classmethod
    def from_file(cls, path: Path) -> Self:
        try:
            key = base64.b64decode(path.read_bytes().strip(), validate=True)
        except binascii.Error:
            key = b""
        if len(key) != KEY_BYTES:
            raise BadKey(f"{path} is not a Restride key file")
        return cls(key)

    @classmethod
    def create(cls, path: Path) -> Self:
        """Make a key that only its owner can read. An existing file is never replaced."""
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(base64.b64encode(os.urandom(KEY_BYTES)) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        try:
            path.hardlink_to(draft)
        finally:
            draft.unlink()
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)
        return cls.from_file(path)

    def seal(self, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, None)

    def unseal(self, sealed: bytes) -> bytes:
        return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)

    def handle(self, secret: str) -> str:
        """A keyed hash by which a sealed value can be found."""
        return hmac.digest(self._hashing_key, secret.encode(), "sha256")[:16].hex()


def key_for(fingerprint: str, key_file: Path, what: str) -> Vault:
    """The key that sealed `what`, or a refusal that says which key that is."""
    vault = Vault.from_file(key_file) if key_file.exists() else None
    if vault and vault.fingerprint == fingerprint:
        return vault
    found = f"{key_file} holds {vault.fingerprint}" if vault else f"there is no key file at {key_file}"
    spare = spare_key_file(key_file, fingerprint)
    where = str(spare) if spare.exists() else "the file that holds it"
    raise BadKey(f"{what} needs the key {fingerprint}, but {found}; set RESTRIDE_KEY_FILE to {where}")


def spare_key_file(key_file: Path, name: str) -> Path:
    return key_file.with_name(f"{key_file.name}.{name}")
