/** Such as "3 Mar", with the year only when it is not this one. */
export function dayOf(at: number) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year });
}

/** Such as "14:05", or "2:05 PM" where the reader would write that. */
export const timeOf = (at: number) =>
  new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });
