export const KINDS = { ranked: 'Ranked', stake: 'Stake', private: 'Private', practice: 'Practice' };
