# shellcheck shell=sh
# The programs that the tests drive: three browsers and PostgreSQL.

# For their files: in memory if 4 GB are free there, which spares them the disk's journal and syncs.
scratch_folder() {
    room=$(findmnt -bno AVAIL,OPTIONS /dev/shm 2>/dev/null | awk '!/noexec/ { room = $1 } END { print room }')
    if [ "${room:-0}" -gt 4000000000 ]; then parent=/dev/shm; else parent=/tmp; fi
    folder=$(mktemp -d "$parent/knockwood.XXXXXX")
    # PostgreSQL may run as another user.
    chmod 711 "$folder"
    echo "$folder"
}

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

has_browser() {
    (cd "$root" && python -c "import tests.browsers.programs as p; exit(not p.find_$1())")
}

install_other_browsers() {
    if ! has_browser firefox; then
        say "Installing Firefox"
        if grep -qx 'ID=debian' /etc/os-release 2>/dev/null; then
            apt_install --no-install-recommends firefox-esr
        elif command -v apt-get >/dev/null; then
            apt_install firefox
        elif command -v dnf >/dev/null; then
            as_root dnf install -q -y firefox
        elif command -v brew >/dev/null; then
            brew install --cask firefox
        else
            say "Install Firefox and put it on PATH, or its tests will fail."
        fi
    fi
    if ! has_browser webkit; then
        if command -v apt-get >/dev/null; then
            say "Installing WebKit"
            apt_install --no-install-recommends webkit2gtk-driver xvfb xauth dbus-x11
        else
            say "Put WebKitGTK's WebKitWebDriver, xvfb-run and dbus-run-session on PATH, or WebKit's tests will fail."
        fi
    fi
}

install_pooler() {
    if (cd "$root" && python -c 'import tests.support.postgres as p; exit(not p.find_pooler())'); then
        return
    fi
    say "Installing PgBouncer"
    if command -v apt-get >/dev/null; then
        apt_install pgbouncer
    elif command -v dnf >/dev/null; then
        as_root dnf install -q -y pgbouncer
    elif command -v brew >/dev/null; then
        brew install pgbouncer
    else
        fail "Install PgBouncer, and put it on PATH."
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
