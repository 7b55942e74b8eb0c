# shellcheck shell=sh
# Shared by ./run and ./check, which set $root. Progress goes to standard error.

say() {
    echo "==> $*" >&2
}

fail() {
    echo "Error: $*" >&2
    exit 1
}

# The system's own comes first, since pyenv's builds are not optimised and take a tenth longer.
find_python() {
    for python in /usr/bin/python3 python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            python=$("$python" -c 'import sys; print(sys.executable)')
            return
        fi
    done
    fail "Knockwood needs Python 3.11 or later, and none was found on PATH."
}

find_uv() {
    uv="$root/.tools/bin/uv"
    if [ -x "$uv" ]; then
        return
    elif uv --version >/dev/null 2>&1; then
        uv=uv
    else
        say "Getting uv, which installs the rest, into .tools"
        "$python" "$root/tools/get_uv.py" "$root/.tools" >&2
    fi
}

# Brings .venv up to date, with the named dependency group.
install_packages() {
    find_python
    find_uv
    if [ ! -x "$root/.venv/bin/python" ]; then
        say "Installing Knockwood's packages into .venv"
        "$uv" venv --quiet --allow-existing --python "$python" "$root/.venv"
    fi
    VIRTUAL_ENV='' UV_PROJECT_ENVIRONMENT="$root/.venv" \
        "$uv" sync --quiet --project "$root" --frozen --inexact --group "$1"
}

build_client() {
    "$root/.venv/bin/python" "$root/tools/build_client.py"
}
