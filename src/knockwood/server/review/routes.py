"""Records, replays and the coach."""

from fastapi import APIRouter

router = APIRouter(tags=["review"])
