// The twelve court figures, from @letele/playing-cards (CC0), without its small indices.

import { readFileSync } from 'node:fs';

const INKS = { red: '#c22f2a', '#44F': '#27477a', '#FC4': '#e9b949' };
// On our 100 by 140 card, notched at two corners to clear the indices.
const FRAME =
  'M33 9H88a3 3 0 0 1 3 3V78H71a4 4 0 0 0-4 4V131H12a3 3 0 0 1-3-3V62H29a4 4 0 0 0 4-4Z';

export async function courts() {
  const deck = await loadDeck();
  return [...'SHDC'].flatMap((suit) =>
    [...'JQK'].map((rank) => [rank + suit, court(deck[suit + rank.toLowerCase()]({}))]),
  );
}

/** The deck ships as React components. This stands in for React, and gives plain trees. */
function loadDeck() {
  const entry = import.meta.resolve('@letele/playing-cards/dist/index.esm.js');
  const source = `
    const _extends = Object.assign;
    const React = { createElement: (tag, props, ...children) => ({ tag, props, children }) };
    ${readFileSync(new URL(entry), 'utf8').replace(/^import .*$/gm, '')}`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
}

function court(card) {
  const parts = card.children.filter(Boolean);
  const definitions = parts.filter((part) => part.tag === 'defs');
  const uses = parts.filter((part) => part.tag === 'use');
  const figure = uses.filter((use) => use.props.height > 200);
  // The suit sign marks the figure's empty corner, which is where our index goes.
  const sign = uses.find((use) => use.props.height > 40 && use.props.height < 200);
  const mirror = sign.props.x > 0 ? -1 : 1;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
    ${definitions.map(markup).join('')}
    <clipPath id="frame"><path d="${FRAME}"/></clipPath>
    <g clip-path="url(#frame)">
      <g transform="translate(50 70) scale(${0.498 * mirror} .468)">${figure.map(markup).join('')}</g>
    </g>
    <path d="${FRAME}" fill="none" stroke="#b89a5e" stroke-width=".8"/>
  </svg>`;
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props ?? {}).map(
    ([name, value]) => ` ${attributeName(name)}="${INKS[value] ?? value}"`,
  );
  return `<${tag}${attributes.join('')}>${children.map(markup).join('')}</${tag}>`;
}

function attributeName(prop) {
  if (prop === 'xlinkHref') return 'href';
  if (prop === 'viewBox' || prop === 'preserveAspectRatio') return prop;
  return prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
