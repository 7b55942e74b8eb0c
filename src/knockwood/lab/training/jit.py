"""Compiles plain Python with numba, so that training and play run the very same feature code."""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numba.extending
import numpy as np

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """A machine-code copy of a function, and of every function and table that it uses."""
    return cast(_Function, _compile(function, is_entry=True))


@cache
def _compile(function: FunctionType, is_entry: bool) -> Any:
    scope = dict(function.__globals__)
    for name in _names_in(function.__code__) & scope.keys():
        if isinstance(scope[name], FunctionType):
            scope[name] = _compile(scope[name], is_entry=False)
        elif isinstance(scope[name], list):
            scope[name] = np.array(scope[name])
    copy = FunctionType(function.__code__, scope, function.__name__)
    # Only an entry point is called from Python, and wrappers are slow to compile.
    wrappers: dict[str, Any] = {"no_cpython_wrapper": not is_entry, "no_cfunc_wrapper": True}
    return numba.njit(copy, error_model="numpy", fastmath={"reassoc", "contract"}, **wrappers)


def _names_in(code: Any) -> set[str]:
    nested = [_names_in(const) for const in code.co_consts if hasattr(const, "co_names")]
    return set(code.co_names).union(*nested)


# What follows gives numba three things that Python has. Its own type hints do not allow for them.
_extending: Any = numba.extending


def _count_ones(_typing: Any, number: Any) -> Any:
    return number(number), lambda _target, builder, _signature, args: builder.ctpop(args[0])


def _count_leading_zeros(_typing: Any, number: Any) -> Any:
    def generate(target: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], target.get_constant(numba.types.boolean, False))

    return number(number), generate


_ones = _extending.intrinsic(_count_ones)
_leading_zeros = _extending.intrinsic(_count_leading_zeros)


def _bit_count(number: Any) -> Any:
    return lambda number: _ones(np.int64(number))


def _bit_length(number: Any) -> Any:
    return lambda number: 64 - _leading_zeros(np.int64(number))


def _float_of_bool(truth: Any) -> Any:
    return (lambda truth: 1.0 * truth) if isinstance(truth, numba.types.Boolean) else None


_extending.overload_method(numba.types.Integer, "bit_count", strict=False)(_bit_count)
_extending.overload_method(numba.types.Integer, "bit_length", strict=False)(_bit_length)
_extending.overload(float, strict=False)(_float_of_bool)
