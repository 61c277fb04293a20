"""The clip key and the job id are a stored format. If these fail, users would pay again."""

import hashlib
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from video_queue.model.hashes import canonical_json, digest, job_id
from video_queue.model.specs import ClipRequest, Overlay

REQUEST = ClipRequest(
    "atlas", "acme/video-1", 'Café "mug"', "ab" * 32, "9:16", 6, {"seed": 7.0, "mode": "720p"}
)
REQUEST_JSON = (
    '{"aspect_ratio":"9:16","duration":6,"image_sha256":"' + "ab" * 32 + '",'
    '"model":"acme/video-1","params":{"mode":"720p","seed":7},'
    '"prompt":"Café \\"mug\\"","provider":"atlas"}'
)
JOB = {
    "catalog": "spring",
    "product_id": "é-0017",
    "template_version": "v3",
    "locale": "pl-PL",
    "aspect_ratio": "9:16",
    "variant": "hook-a",
    "clip_key": "c" * 64,
    "overlay_hash": None,
}


def test_the_clip_key_is_pinned():
    assert REQUEST.to_json().decode() == REQUEST_JSON
    assert REQUEST.key == hashlib.sha256(REQUEST_JSON.encode()).hexdigest()


def test_the_job_id_is_pinned():
    text = (
        '{"aspect_ratio":"9:16","catalog":"spring","clip_key":"' + "c" * 64 + '","locale":"pl-PL",'
        '"overlay_hash":null,"product_id":"é-0017","template_version":"v3","variant":"hook-a"}'
    )
    assert job_id(**JOB) == hashlib.sha256(text.encode()).hexdigest()


def test_an_overlay_is_pinned_and_leaves_out_what_is_not_set():
    overlay = Overlay("pl-PL", headline="Nowość", price="79,00 zł")
    assert overlay.to_json().decode() == '{"headline":"Nowość","locale":"pl-PL","price":"79,00 zł"}'


@pytest.mark.parametrize("field", JOB)
def test_every_field_is_part_of_the_job_id(field):
    assert job_id(**JOB | {field: "other"}) != job_id(**JOB)


@given(st.text(), st.text(), st.text())
def test_the_job_id_is_the_digest_of_its_fields(product_id, version, variant):
    fields = JOB | {"product_id": product_id, "template_version": version, "variant": variant}
    assert job_id(**fields) == digest(fields)


@given(st.dictionaries(st.text("abcé"), st.text()))
def test_key_order_and_unicode_form_do_not_matter(value):
    other = {normalize("NFD", key): normalize("NFD", value[key]) for key in reversed(value)}
    assert canonical_json(other) == canonical_json(value)
