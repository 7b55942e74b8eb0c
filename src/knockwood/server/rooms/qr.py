"""A link as a QR code. Drawing one takes tens of milliseconds, so the worker process does it."""

import io

import segno


def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
