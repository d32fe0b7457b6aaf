name: a
seeds: [a.example]
schedule: "0 4 * * *"
pace: &p {cooldown: 1m, quietHours: [9-18]}
headers: {A: "${B}"}
list: {item: tr, date: td, link: {select: a@b, regex: (x), template: "/{1}/{$.a[0]}"}}
fields: {a: {select: b, type: number, min: 1.5}}
since: 7d
