"""Every other browser test fails on a violation. This one shows that they would hear of it."""

import time

from tests.e2e.conftest import PATIENCE_MS
from tests.e2e.content_policy import collect_violations

CARELESS_CLIENT = {
    "index.html": '<script src="page.js"></script><script>1</script><p style="color: red">',
    "page.js": "new Worker('worker.js'); navigator.serviceWorker.register('sw.js');",
    "worker.js": "try { eval('1'); } catch {}",
    "sw.js": "fetch('data:,').catch(() => {});",
}


def test_the_policy_binds_pages_workers_and_service_workers(browser, start_server, tmp_path):
    (client := tmp_path / "client").mkdir()
    for name, text in CARELESS_CLIENT.items():
        (client / name).write_text(text)
    violations = []
    with browser.new_context() as context:
        collect_violations(context, violations)
        page = context.new_page()
        page.goto(start_server(client_dir=client).url)
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while len(violations) < 4 and time.monotonic() < deadline:
            page.wait_for_timeout(50)
    assert sorted(violation.partition(": ")[2] for violation in violations) == [
        "connect-src data",
        "script-src eval",
        "script-src-elem inline",
        "style-src-attr inline",
    ]
