name: walks
seeds: [http://127.0.0.1:8000/]
list:
  item: li.walk              # one record for each of these elements
  next: a[rel=next]@href     # the list's next page
key: title                   # what tells two records apart
fields:
  title: h2
  km: {select: .length, type: number}
