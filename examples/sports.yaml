# yaml-language-server: $schema=../docs/job.schema.json
# Yesterday's games from a site's JSON endpoints, then each game's lineup, then each player once.
# The site wants a login: save your browser's cookies for it as cookies.txt, beside this file.
name: sports
kind: records
seeds: ["https://sports.example.com/api/games?date={yesterday:yyyyMMdd}"]
zone: Asia/Seoul
schedule: "30 5 * * *"
pace:
  cooldown: 30s
  cooldownPer: item             # between one game, with all its players, and the next
session:
  cookies: cookies.txt
  expiredWhen: {status: 401}
list:
  name: games
  item: $.games[*]
  link: /api/games/{$.id}/lineup
fields:
  id: {select: $.id, from: list, type: integer, required: true}
  home: {select: $.home, from: list, required: true}
  away: {select: $.away, from: list, required: true}
  score: {select: $.score, from: list, required: true, pattern: '^\d+:\d+$'}
  crowd: {select: $.crowd, type: integer, min: 0}
follow:
  - name: players
    list:
      item: $.players[*]
      link: /api/players/{$.id}
    fields:
      name: {select: $.name, required: true}
      born: {select: $.born, type: date}
      average: {select: $.batting.average, type: number, min: 0, max: 1}
