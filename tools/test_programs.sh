# shellcheck shell=sh
# The programs that the tests drive: Chromium and PostgreSQL.

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

install_browser() {
    if (cd "$root" && python -c 'import tests.support.chromium as c; exit(not c.find_chromium())'); then
        return
    fi
    say "Installing Chromium"
    if grep -qx 'ID=debian' /etc/os-release 2>/dev/null; then
        apt_install chromium-headless-shell
    else
        playwright install --with-deps chromium
    fi
}

install_postgresql() {
    if (cd "$root" && python -c 'import tests.support.postgres as p; exit(not p.find_programs())'); then
        return
    fi
    say "Installing PostgreSQL"
    if command -v apt-get >/dev/null; then
        apt_install postgresql
    elif command -v dnf >/dev/null; then
        as_root dnf install -q -y postgresql-server
    elif command -v brew >/dev/null; then
        brew install postgresql@17
    else
        fail "Install PostgreSQL, and put its initdb on PATH."
    fi
}
