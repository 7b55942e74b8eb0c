export const KINDS = { ranked: 'Ranked', private: 'Private', practice: 'Practice' };
