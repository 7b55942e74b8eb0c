"""Reviews of finished matches, kept so that a player can see how they improve."""

from fastapi import APIRouter

from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (APIRouter(),)
