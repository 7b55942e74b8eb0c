from axe_playwright_python.base import AXE_SCRIPT, AxeResults

# Sending back each check that passed would take longer than making it.
_RUN = """async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return { violations };
}"""


def assert_no_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    results = AxeResults(page.evaluate(_RUN))
    assert results.violations_count == 0, results.generate_report()
