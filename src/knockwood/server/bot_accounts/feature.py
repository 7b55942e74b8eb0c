"""Bots that players own and run themselves."""

from fastapi import APIRouter

from knockwood.server.runtime.registry import Feature

FEATURE: Feature = (APIRouter(),)
