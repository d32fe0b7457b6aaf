"""What the sites' owners publish: albums for the galleries, and posts for the blogs, manuals and wikis."""

from dataclasses import dataclass
from itertools import count

from photos import Photo

TEXT = (
    "We set out early, while the light was still low, and took the long way round. The path was wet from the night's "
    "rain, so it took most of the morning. These notes are mainly a reminder of what to do differently next time."
)
_numbers = count(1)


@dataclass(frozen=True)
class Post:
    slug: str
    section: str
    date: str
    photos: list

    @property
    def title(self):
        return self.slug.replace("-", " ").capitalize()

    def body(self, show):
        """Paragraphs of text, with the markup that `show` gives for each photo between them."""
        return "\n\n".join([TEXT, *(f"{show(photo)}\n\n{TEXT}" for photo in self.photos)]) + "\n"


def _photos(place, types):
    """Two in three keep the camera's name."""
    photos = []
    for type_ in types.split():
        number = next(_numbers)
        stem = f"IMG_{4100 + 7 * number}" if number % 3 else f"{place.split('/')[-1].lower()}-{number:02}"
        photos.append(Photo(number, f"{stem}.{type_}", place))
    return photos


ALBUMS = {
    album: _photos(album, types)
    for album, types in {
        "Garden": "jpg jpg jpg png jpg",
        "Travel": "jpg jpg jpg",
        "Travel/Lisbon": "jpg " * 9,
        "Travel/Norway": "jpg " * 4,
    }.items()
}
ALBUM_PHOTOS = [photo for photos in ALBUMS.values() for photo in photos]

POSTS = [
    Post(slug, section, f"2023-{month:02}-14", _photos(slug, types))
    for month, (slug, section, types) in enumerate(
        [
            ("first-snow", "outdoors", "jpg jpg jpg"),
            ("reading-list", "home", ""),
            ("new-shelves", "home", "png"),
            ("coast-path", "outdoors", "jpg jpg jpg jpg"),
            ("packing-notes", "outdoors", ""),
            ("plans-for-summer", "home", ""),
            ("market-day", "town", "jpg webp"),
            ("old-bridge", "town", "jpg"),
            ("hill-walk", "outdoors", "jpg jpg jpg jpg jpg"),
            ("bus-times", "town", ""),
            ("baking-bread", "home", "webp jpg"),
            ("winter-lights", "town", "jpg jpg jpg"),
        ],
        start=1,
    )
]
POST_PHOTOS = [photo for post in POSTS for photo in post.photos]
SECTIONS = {name: [post for post in POSTS if post.section == name] for name in ("home", "outdoors", "town")}
