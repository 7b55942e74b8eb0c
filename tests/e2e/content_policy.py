"""Hears of every breach of the content security policy, even one that a script caught."""

from contextlib import suppress

from playwright.sync_api import Error

_MARK = "Content policy violation:"
# Buffered, since a worker is already running when we reach it.
_OBSERVE = f"""new ReportingObserver((reports) => {{
    for (const {{ body }} of reports)
        console.error(`{_MARK} ${{body.effectiveDirective}} ${{body.blockedURL}}`);
}}, {{ types: ['csp-violation'], buffered: true }}).observe()"""


def collect_violations(context, violations):
    """From the context's pages, workers and service workers."""

    def note(message):
        if message.text.startswith(_MARK) and message.text not in violations:
            violations.append(message.text)

    def observe(worker):
        worker.on("console", note)
        # A worker may have ended already.
        with suppress(Error):
            worker.evaluate(_OBSERVE)

    context.add_init_script(_OBSERVE)
    context.on("console", note)
    context.on("serviceworker", observe)
    context.on("page", lambda page: page.on("worker", observe))
    for worker in context.service_workers:
        observe(worker)
    for page in context.pages:
        page.on("worker", observe)
