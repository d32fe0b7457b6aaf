"""The posts that every site publishes."""

from dataclasses import dataclass
from datetime import date, timedelta

SUBJECTS = ["Harbour at dawn", "Plum jam", "Why the ferry is late", "겨울 강좌 모집 안내", "Annual report", "A walk to the night market", "도서관 휴관"]


@dataclass(frozen=True)
class Post:
    number: int

    @property
    def title(self):
        return f"{SUBJECTS[self.number % 7]} {self.number + 100}"

    @property
    def slug(self):
        return f"post-{self.number}"

    @property
    def date(self):
        return str(date(2025, 3, 1) + timedelta(days=5 * self.number))

    @property
    def section(self):
        return ["News", "Walks", "Kitchen"][self.number % 3]

    @property
    def author(self):
        return ["Ann", "Minsu"][self.number % 2]

    @property
    def price(self):
        return 1000 + 1100 * self.number

    @property
    def paragraphs(self):
        """The last one is past any excerpt, so only the whole text has it."""
        opening = f"Notes from day {self.number}. " + "The weather held, and we stayed out until the lamps came on. " * (4 + self.number % 3)
        return [opening.strip(), f"Later we counted {self.number * 3} boats in the bay.", f"That was all for entry {self.number}."]

    @property
    def text(self):
        return "\n\n".join(self.paragraphs) + "\n"


POSTS = [Post(number) for number in range(1, 24)]
