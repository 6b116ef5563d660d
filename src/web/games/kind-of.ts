/** What the members of a numbered group have in common: "Thug", for "Thug 3". */
export const kindOf = ({ name }: { name: string }) => name.replace(/ \d+$/, '');
