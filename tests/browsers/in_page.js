// Loaded ahead of the app. It notes every script error, and plays by clicking what the page shows.

{
  const note = (problem) => {
    // Kept across page loads.
    sessionStorage.errors = JSON.stringify([...errors(), String(problem)]);
  };
  const errors = () => JSON.parse(sessionStorage.errors ?? '[]');
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective));
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('error', ({ message }) => note(message));
      this.addEventListener('message', ({ data }) => data.type === 'failed' && note(data.cause));
    }
  };

  localStorage['knockwood.settings'] = '{"speed": "fast", "reducedMotion": true, "sound": false}';

  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => all(selector).find((element) => !element.disabled);
  const named = (name, within = 'body') =>
    all(`${within} :is(button, a, label, summary)`).findLast(
      (element) => !element.disabled && name.test(element.textContent.trim()),
    );
  const KNOCK = /^(Knock|Gin|Big gin)$/;
  const leaves = (card) => Number(card.getAttribute('aria-label').match(/leaves (\d+)/)[1]);

  /** Draw blind, shed the most deadwood and knock as soon as possible. */
  const nextTap = () =>
    named(KNOCK, 'dialog') ??
    one('[aria-label="Result of the hand"] button') ??
    named(KNOCK) ??
    named(/^Discard (?!pile)/) ??
    all('[data-card][aria-label*=leaves]').sort((a, b) => leaves(a) - leaves(b))[0] ??
    one('[data-pile="stock"][data-next]') ??
    named(/^Pass$/);

  const click = (element) => Boolean(element) && (element.click(), true);

  window.visitor = {
    takeErrors: () => [errors(), sessionStorage.removeItem('errors')][0],
    tap: (name) => click(named(new RegExp(name))),
    dealOnTheServer(body) {
      const headers = { 'Content-Type': 'application/json' };
      fetch('api/v1/practice', { method: 'POST', headers, body })
        .then((response) => response.json())
        .then(({ id }) => (location.hash = `/match/${id}`));
    },
    /** Gives `over` at the final score, `tapped`, or null while the table is busy. */
    play() {
      if (one('[aria-label="Final score"]')) return 'over';
      return one('main[data-busy="false"]') && click(nextTap()) ? 'tapped' : null;
    },
  };
}
