/**
 * Makes ids of about the same time sort together, so that the actions of one commit share a page of an index where
 * random ones would each rewrite their own. It gives away the time, and nothing else.
 */
export const stamped = (now: number, unique: string) => now.toString(36) + unique;
