/** This seat's part in the verifiable shuffle, and what it must keep to check the deals later. */

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import type { Update } from '../api/types';
import { recall, remember } from '../storage';

export interface Witnessed {
  match: string;
  /** As first seen, before this seat pledged anything. */
  commitment: string;
  contribution: string;
  /** As it stood when this seat revealed its bytes. A bot pledges nothing. */
  otherPledge: string | null;
}

const MATCHES_KEPT = 200;

// Where storage is blocked, the handshake still works until the page is closed.
let latest: Witnessed | undefined;

const kept = () => recall<Witnessed[]>('shuffles') ?? [];

export const witnessed = (match: string) =>
  [latest, ...kept()].find((record) => record?.match === match);

function keep(record: Witnessed) {
  latest = record;
  const others = kept().filter(({ match }) => match !== record.match);
  remember('shuffles', [record, ...others].slice(0, MATCHES_KEPT));
}

/** The command that the shuffle is waiting for from this seat, if there is one. */
export function handshakeCommand({ match, seat, stage, shuffle }: Update): string | null {
  if (stage !== 'shuffling' || seat === null || !shuffle.contributors.includes(seat)) return null;
  const record = witnessed(match) ?? {
    match,
    commitment: shuffle.commitment,
    contribution: bytesToHex(randomBytes(32)),
    otherPledge: null,
  };
  const pledge = bytesToHex(sha256(hexToBytes(record.contribution)));

  if (!shuffle.pledges[seat]) {
    keep(record);
    return `pledge ${pledge}`;
  }
  // A different pledge came from this player's other device, which will finish the handshake.
  if (shuffle.pledges[seat] !== pledge || shuffle.contributions[seat]) return null;
  if (!shuffle.contributors.every((other) => shuffle.pledges[other])) return null;
  keep({ ...record, otherPledge: record.otherPledge ?? shuffle.pledges[1 - seat] });
  return `contribute ${record.contribution}`;
}
