import { dayOf, numberOf, timeOf } from '../language/formats';
import { t } from '../language/words';

export const momentOf = (at: number) => t('admin.moment', { day: dayOf(at), time: timeOf(at) });

export function sizeOf(bytes: number) {
  const [unit, size] = bytes < 1e9 ? ['megabyte', bytes / 1e6] : ['gigabyte', bytes / 1e9];
  return numberOf(size, { style: 'unit', unit, maximumSignificantDigits: 2 });
}
