const date = new Date(Date.UTC(2024, 1, 29, 23, 59, 58, 7));
console.log(date, date.getTime(), date.toUTCString(), JSON.stringify({ date }));
console.log(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCDay());
date.setUTCMonth(13);
date.setUTCHours(48, 1);
console.log(date.toISOString(), date - new Date(0), new Date(date) > new Date(1));
for (const text of ['2020', '2020-06-15T12:30:00.5+02:00', 'Mon, 15 Jun 2020 12:30:00 GMT', '2020-13-01', 'soon']) {
  console.log(text, Date.parse(text));
}
console.log(new Date(-1e14), new Date(8.64e15), new Date(8.64e15 + 1), new Date(NaN).toJSON());
const local = new Date(2020, 5, 15, 12);
console.log(local.getHours(), local.toDateString(), +local === +new Date('June 15, 2020 12:00'));
