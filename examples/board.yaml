# yaml-language-server: $schema=../docs/job.schema.json
# A notice board, read every night. The first run takes every post, and later runs only the new ones.
# All fields come from the listing's rows. To read each post's own page too, add `link: td.title a@href` to the list
# and `from: list` to these fields.
name: board
kind: records
seeds: [https://board.example.com/notices]
zone: Asia/Seoul
schedule: "0 4 * * *"
pace:
  multiplier: 2
list:
  item: table.board tr.post
  date: td.date                 # paging stops at the posts that the last good run had reached
  next: a.next@href
key: number
fields:
  number: {select: td.title a@href, regex: 'no=(\d+)', type: integer}
  title: {select: td.title, required: true}
  url: {select: td.title a@href, type: url}
  posted: {select: td.date, type: datetime, required: true}
  views: {select: td.views, type: integer, min: 0, required: true}
alert:
  minListed: 10                 # even a night with nothing new lists a full page
