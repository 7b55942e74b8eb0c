"""What a player has solved, and their puzzle rating."""

from fastapi import APIRouter

from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (APIRouter(),)
