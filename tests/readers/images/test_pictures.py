import io
import zlib

import docx
import pytest
from PIL import ExifTags, Image, PngImagePlugin

from hybridpii_lint import scan_paths
from hybridpii_lint.model import Skip, Unreadable
from hybridpii_lint.readers.images.picture_blocks import blocks
from hybridpii_lint.readers.limits import MB, Budget
from tests.readers.reading import Pipe, Reading, saved

POSITION = "-33.856800, 151.215300"
XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="r"><rdf:Description xmlns:exif="e" xmlns:dc="d" '
    'exif:GPSLatitude="33,51.408S"><exif:GPSLongitude>151,12,55.08E</exif:GPSLongitude>'
    "<dc:description><rdf:Alt><rdf:li>call 415-867-2291</rdf:li></rdf:Alt></dc:description>"
    "</rdf:Description></rdf:RDF></x:xmpmeta>"
)


def picture(format="PNG", size=(300, 240), **options):
    content = io.BytesIO()
    Image.new("RGB", size).save(content, format, **options)
    return content.getvalue()


def exif(gps=None, **fields):
    block = Image.Exif()
    block.update({ExifTags.Base[name]: value for name, value in fields.items()})
    if gps:
        block[ExifTags.IFD.GPSInfo] = dict(enumerate(gps, 1))
    return block.tobytes()


LOCATED = exif(["S", (33, 51, 24.48), "E", (151, 12, 55.08)])


def with_text(key, text, add=PngImagePlugin.PngInfo.add_text):
    chunks = PngImagePlugin.PngInfo()
    add(chunks, key, text, zip=True)
    return picture(pnginfo=chunks)


PHOTOS = {
    **{f"{format} exif": picture(format, exif=LOCATED) for format in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF")},
    **{f"{format} xmp": picture(format, xmp=XMP.encode()) for format in ("JPEG", "WEBP", "AVIF")},
    "TIFF xmp": picture("TIFF", tiffinfo={700: XMP.encode()}),
    "PNG xmp": with_text("XML:com.adobe.xmp", XMP, PngImagePlugin.PngInfo.add_itxt),
    "PNG from ImageMagick": with_text("Raw profile type exif", f"\nexif\n {len(LOCATED)}\n{LOCATED.hex()}\n"),
    "PNG from ExifTool": with_text(
        "Raw profile type APP1", f"\ngeneric profile\n{len(LOCATED):8}\n{LOCATED.hex()}\n"
    ),
    "BigTIFF exif": picture("TIFF", exif=LOCATED, big_tiff=True),
    "BigTIFF xmp": picture("TIFF", tiffinfo={700: XMP.encode()}, big_tiff=True),
    "sidecar": XMP.encode(),
    **{
        f"DJI {east}": picture(
            "JPEG",
            exif=exif(["N", (0, 0, 0), "E", (0, 0, 0)]),
            xmp=f'<rdf:RDF drone-dji:{north}="-33.8568" drone-dji:{east}="+151.2153"></rdf:RDF>'.encode(),
        )
        for north, east in [
            ("GpsLatitude", "GpsLongitude"),
            ("GpsLatitude", "GpsLongtitude"),
            ("Latitude", "Longitude"),
        ]
    },
    "HEIC": b"\0\0\0\x10ftypheic\0\0\0\0" + b"\0\0\0\0mdat\0\0\0\6" + LOCATED,
    "malformed xmp": picture("JPEG", xmp=XMP[:-40].encode()),
}


@pytest.mark.parametrize("kind", PHOTOS)
def test_a_position_is_read_from_every_container(kind):
    assert Reading("photo", PHOTOS[kind], Pipe).places(POSITION)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sidecar_gives_its_position_and_is_still_read_as_text(encoding):
    reading = Reading("IMG_1.CR2.XMP", f'<?xml version="1.0"?>\r\n{XMP}'.encode(encoding))
    assert reading.cells("photo position") == [POSITION]
    assert reading.places("415-867-2291")[0].in_file


def test_a_camera_without_a_fix_gives_no_position():
    assert Reading("a.jpg", picture("JPEG", exif=exif(["N", (0, 0, 0), "E", (0, 0, 0)]))).columns == []


def test_the_photographer_is_a_credit_and_a_caption_is_not(tmp_path):
    fields = exif(Artist="Helen Brandt <helen.brandt@fastmail.com>", ImageDescription="call 415-867-2291")
    (tmp_path / "a.jpg").write_bytes(picture("JPEG", exif=fields))
    [finding] = scan_paths([str(tmp_path / "a.jpg")]).files[0].findings
    assert (finding.type, finding.location.where) == ("PHONE", "metadata ImageDescription")


def test_cut_metadata_is_refused():
    with pytest.raises(Unreadable, match="cut short"):
        Reading("a.jpg", PHOTOS["JPEG exif"][:80])


def test_a_bomb_in_metadata_is_refused():
    chunk = b"zTXtComment\0\0" + zlib.compress(bytes(40 * MB), 1)
    with pytest.raises(Unreadable, match="past the limit"):
        Reading("a.png", picture()[:33] + (len(chunk) - 4).to_bytes(4) + chunk)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
@pytest.mark.parametrize(("size", "count"), [((64, 64), 0), ((192, 192), 0), ((180, 24), 1), ((640, 480), 1)])
def test_pictures_are_counted_and_icons_are_not(format, size, count):
    assert Reading("a", picture(format, size)).skips == [Skip("a", "image", pictures=count)]


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"exif": LOCATED}])
def test_the_size_of_each_kind_of_webp(options):
    assert next(blocks(io.BytesIO(picture("WEBP", **options)), Budget())) == (300, 240)


def test_a_photo_in_a_document_is_read_and_counted():
    document = docx.Document()
    document.add_picture(io.BytesIO(PHOTOS["PNG exif"]))
    reading = Reading("a.docx", saved(document))
    assert reading.wheres(POSITION)[0].startswith("word/media/image1.png, metadata")
    assert [skip.pictures for skip in reading.skips] == [1]
