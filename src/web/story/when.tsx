const format = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(undefined, options);
const TIME = { hour: 'numeric', minute: '2-digit' } as const;
const TODAY = format(TIME);
const THIS_YEAR = format({ day: 'numeric', month: 'short', ...TIME });
const ANY_YEAR = format({ day: 'numeric', month: 'short', year: 'numeric', ...TIME });

/** A moment in the reader's own time zone, with no more of the date than is needed. */
export function When({ at }: { at: number }) {
  const [date, now] = [new Date(at), new Date()];
  const otherDay = date.getFullYear() === now.getFullYear() ? THIS_YEAR : ANY_YEAR;
  return (
    <time dateTime={date.toISOString()} title={ANY_YEAR.format(date)}>
      {(date.toDateString() === now.toDateString() ? TODAY : otherDay).format(date)}
    </time>
  );
}
