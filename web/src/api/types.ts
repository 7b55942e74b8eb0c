/** Short names for the generated types that many files use. */

import type { components } from './schema';

export type Schemas = components['schemas'];

export type Arrangement = Schemas['Arrangement'];
export type Catalogue = Schemas['Catalogue'];
export type Challenge = Schemas['Challenge'];
export type ClientMessage = Schemas['ClientMessage'];
export type Decision = Schemas['Decision'];
export type DiscardOption = Schemas['DiscardOption'];
export type FinalResult = Schemas['FinalResult'];
export type Frame = Schemas['Frame'];
export type Hint = Schemas['Hint'];
export type Knock = Schemas['Knock'];
export type Level = Schemas['Level'];
export type MoveMade = Schemas['MoveMade'];
export type Outline = Schemas['Outline'];
export type Owner = Schemas['Owner'];
export type OwnCards = Schemas['OwnCards'];
export type Player = Schemas['Player'];
export type Problem = Schemas['Problem'];
export type Proof = Schemas['Proof'];
export type PublicHand = Schemas['PublicHand'];
export type Refused = Schemas['Refused'];
export type Retry = Schemas['Retry'];
export type Review = Schemas['Review'];
export type Rules = Schemas['Rules'];
export type Seated = Schemas['Seated'];
export type Seating = Schemas['Seating'];
export type SendCommand = Schemas['SendCommand'];
export type ServerMessage = Schemas['ServerMessage'];
export type ShowdownReport = Schemas['ShowdownReport'];
export type UnfinishedMatch = Schemas['UnfinishedMatch'];
export type Update = Schemas['Update'] & {
  /** A replay may show the `other` seat's cards, or sit in the seat of a `stranger`. */
  replayed?: { other: Arrangement | null; stranger: boolean };
};
export type TableEvent = Schemas['Event'];
export type Action = MoveMade['action'];
