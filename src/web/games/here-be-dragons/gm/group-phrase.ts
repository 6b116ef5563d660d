const NUMBERS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Only regular plurals: the form shows the name that it made, and the GM can correct it. */
function singular(plural: string): string {
  return plural.replace(/men$/, 'man').replace(/(?<=ss|ch|sh|x)es$|(?<!s)s$/, '');
}

/** Reads "six thugs" or "3 guard dogs" as a count and the name of one. Anything else is one NPC's name. */
export function readGroup(typed: string): { count: number; name: string } {
  const [, first = '', rest = ''] = /^(\S+)\s+(.+)$/.exec(typed.trim()) ?? [];
  const count = /^\d+$/.test(first) ? Number(first) : NUMBERS.indexOf(first.toLowerCase()) + 2;
  const name = singular(rest);
  const isGroup = count > 1 && (name !== rest || /^\d/.test(first));
  return isGroup ? { count, name: name.charAt(0).toUpperCase() + name.slice(1) } : { count: 1, name: typed.trim() };
}
