from pydantic_core import to_json

from knockwood import Match, Rules
from knockwood.bots.levels import create_bot
from knockwood.coach.review import review_of
from knockwood.lab.referee import play_match
from knockwood.record.writing import write_record
from knockwood.server.review.answers import review_json


async def test_the_server_reviews_in_parts_just_as_a_device_does_in_one():
    seats = create_bot("beginner", 1), create_bot("club", 1)
    match = Match(Rules.preset("hollywood", target=25), seed=1)
    record = play_match(match, seats, ("South", "North")).record
    review = review_of(record)
    assert len(review.decisions) > 64
    assert await review_json("ann", write_record(record)) == to_json(review)
