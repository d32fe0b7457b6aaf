# yaml-language-server: $schema=../docs/job.schema.json
# A notice board, read every night. The first run takes every post, and later runs only the new ones.
name: board
kind: records
seeds: [https://board.example.com/notices]
zone: Asia/Seoul
schedule: "0 4 * * *"
pace:
  multiplier: 2
list:
  item: table.board tr.post
  link: td.title a@href
  date: td.date                 # paging stops at the posts that the last good run had reached
  next: a.next@href
fields:
  title: {select: h1, required: true}
  posted: {select: td.date, from: list, type: datetime, required: true}
  views: {select: td.views, from: list, type: integer, min: 0, required: true}
  body: {select: article}
  attachments: {select: "ul.files a@href", type: url, many: true}
alert:
  minListed: 10                 # even a night with nothing new lists a full page
