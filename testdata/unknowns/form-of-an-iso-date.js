const stamp = new Date().toISOString();
const time = stamp.match(/T(?<hour>\d\d):[0-9]{2}/);
console.log(time.index, time[0].length, time.groups.hour.length, stamp.search(/\./), stamp.at(-1));
console.log(stamp.replace(/\d/g, ''), stamp.split(/[-:]/).length, stamp.match(/x/), stamp.lastIndexOf(':'));
