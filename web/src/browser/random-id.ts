import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (bytes = 12) => bytesToHex(randomBytes(bytes));
